/** `Drinks > Coffee`. A `>` within a name is written `\>`. */
export function pathText(path: string[]): string {
  return path.map((name) => name.replace(/[\\>]/g, '\\$&')).join(' > ')
}

export function pathIn(text: string): string[] {
  return (text.match(/(?:\\.|[^>])+/g) ?? [])
    .map((name) => name.replace(/\\([\\>,])/g, '$1').trim())
    .filter(Boolean)
}
