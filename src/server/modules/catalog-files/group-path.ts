import { fold } from '../../platform/text/search-text.ts'

/** `Drinks > Coffee`. A `>` within a name is written `\>`. */
export function pathText(path: string[]): string {
  return path.map((name) => name.replace(/[\\>]/g, '\\$&')).join(' > ')
}

export function pathIn(text: string): string[] {
  return (text.match(/(?:\\.|[^>])+/g) ?? [])
    .map((name) => name.replace(/\\([\\>,])/g, '$1').trim())
    .filter(Boolean)
}

/** The same for two spellings of one group. */
export function pathKey(path: string[]): string {
  return path.map(fold).join('\n')
}
