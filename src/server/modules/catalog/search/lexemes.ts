import { codeOf, cut, measuresOf, piecesOf, termsOf } from './terms.ts'

/** All that an item can be found by. */
export interface Wording {
  name: string
  /** The names of its groups, its brand and its variants. */
  labels: string[]
  skus: string[]
  description: string
}

export interface Lexemes {
  ofName: string[]
  others: string[]
}

// One index holds every kind of lexeme. A word of a name or label is bare, and each other kind has a sign.
export const asCode = (code: string): string => `#${code}`
export const asMeasure = (measure: string): string => `=${measure}`
export const asDescribed = (word: string): string => `~${word}`
/** The sign is last, so that one search by prefix finds both words and runs. */
const asRun = (pieces: string[]): string => `${cut(pieces.join(''))}+`

export const isWord = (lexeme: string): boolean => !/^[#=~]|\+$/.test(lexeme)

/** In nearly every description, so they would find the whole menu. */
const FILLERS = new Set(
  'and atau dalam dan dari dengan for from ini kami our pada the untuk with yang'.split(' '),
)

export function lexemesOf({ name, labels, skus, description }: Wording): Lexemes {
  // Whoever types `kopi` does not want the group `Non-Kopi`.
  const labelled = labels.flatMap((label) => titleLexemes(label.replace(/\bnon[\s-]+/gi, 'non')))
  const codes = skus.map(codeOf).filter(Boolean)
  const described = [
    ...piecesOf(description),
    ...termsOf(description).map(({ text, measure }) => measure ?? text),
  ].filter((word) => !FILLERS.has(word))
  const ofName = new Set(titleLexemes(name))
  const others = new Set([...labelled, ...codes.map(asCode), ...described.map(asDescribed)])
  return { ofName: [...ofName], others: [...others].filter((lexeme) => !ofName.has(lexeme)) }
}

/** A run is the title from one word on, without gaps, which is how `kopisusu` finds `Es Kopi Susu Aren`. */
function titleLexemes(title: string): string[] {
  const pieces = piecesOf(title)
  const runs = pieces.slice(0, -1).map((_, start) => asRun(pieces.slice(start)))
  return [...pieces, ...runs, ...measuresOf(title).map(asMeasure)]
}
