import { fold } from '../../../platform/text/search-text.ts'

/** One thing that a text says. */
export interface Term {
  /** A word, a number, or signs that belong together without what parted them: `mm` for `M&M`, `250ml`. */
  text: string
  /** The same for every way to write an amount: `1500ml` for `1,5 liter`. */
  measure?: string
}

/** Longer texts are cut, which keeps each within what an index entry can hold. */
const MAX_LENGTH = 40

const PIECE = /[\p{L}\p{M}]+|\p{N}+(?:[.,]\p{N}+)*/gu
const CONNECTOR = /(?<=\S) (?:&|n|and|dan)(?= \S)/g
const BETWEEN_LETTERS = /(?<=(?:^| )[a-z]) (?=[a-z](?: |$))/g

const UNITS = new Map(
  (
    [
      ['g gr grm gram', 'g', 1],
      ['kg kilo kilogram', 'g', 1000],
      ['ml cc mililiter', 'ml', 1],
      ['l lt ltr liter litre', 'ml', 1000],
      ['pc pcs biji buah', 'pcs', 1],
      ['oz', 'oz', 1],
      ['cm', 'cm', 1],
    ] as const
  ).flatMap(([names, base, factor]) => names.split(' ').map((name) => [name, { base, factor }] as const)),
)
const AMOUNT = new RegExp(
  String.raw`(\d[/⁄]\d|\d+(?:[.,]\d+)?) ?(${[...UNITS.keys()].join('|')})(?![\p{L}-])`,
  'gu',
)

export function cut(text: string): string {
  return text.length > MAX_LENGTH ? Array.from(text).slice(0, MAX_LENGTH).join('') : text
}

/** Runs of letters, and numbers, in order. A decimal comma becomes a point. */
export function piecesOf(text: string): string[] {
  return (fold(text).match(PIECE) ?? []).map((piece) => cut(piece.replaceAll(',', '.')))
}

export function measuresOf(text: string): string[] {
  if (!/\p{N}/u.test(text)) return []
  return Array.from(fold(text).matchAll(AMOUNT), ([, number = '', name = '']) => {
    const { base = '', factor = 1 } = UNITS.get(name) ?? {}
    // `1.000 ml` is a thousand, and `1.250 kg` is not.
    const plain = factor === 1 ? number.replace(/[.,](?=\d{3}$)/, '') : number
    const [above = 0, below = 1] = plain.replace(',', '.').split(/[/⁄]/).map(Number)
    return cut(`${Math.round((above / below) * factor * 100) / 100}${base}`)
  })
}

/** A lone letter or a digit would match far too much, so it stays with what it was written against. */
export function termsOf(text: string): Term[] {
  const chunks = fold(text)
    .replace(CONNECTOR, '')
    .replace(BETWEEN_LETTERS, '-')
    .replace(AMOUNT, ' $1$2 ')
    .split(' ')
  return chunks.flatMap((chunk) => {
    // By far the commonest case, in a function that reads every description.
    if (/^[a-z]{2,}$/.test(chunk)) return { text: cut(chunk) }
    const pieces = piecesOf(chunk)
    if (!pieces.some((piece) => /^(\p{N}|[a-z]$)/u.test(piece))) return pieces.map((word) => ({ text: word }))
    return { text: cut(pieces.join('')), measure: measuresOf(chunk)[0] }
  })
}

/** An SKU as its letters and digits. A scanner may pad a barcode with zeros. */
export function codeOf(text: string): string {
  return cut(
    fold(text)
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(/^0+(?=\d{11,}$)/, ''),
  )
}
