/** The loader reads saved choices too, before any other code has arrived. */
export function storageKey(api: string, store: string, name: string): string {
  return `etalase:${api}/${store}:${name}`
}
