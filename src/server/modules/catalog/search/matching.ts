import { and, or, sql, type SQL } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import { listings } from '../tables.ts'
import { asCode, asDescribed, asMeasure } from './lexemes.ts'
import { longFormsOf, spellingOf } from './spellings.ts'
import { codeOf, cut, piecesOf, type Term, termsOf } from './terms.ts'
import { type Meanings, withMeanings } from './vocabulary.ts'

/** How a listing matches, best first. */
const RANK = { name: 0, insideName: 1, label: 2, description: 3, guessedName: 4, guessedLabel: 5 }

const MAX_TERMS = 10
/** With this many better matches, what merely mentions the words is left out. */
const ENOUGH_MATCHES = 5
/** A shorter text starts too many labels and codes, and is too common in descriptions. */
const MIN_LENGTH = { label: 3, description: 3, code: 4 }

interface Ranked<Found> {
  rank: number
  found: Found[]
}

/** Reads the listings that match, in order of rank. */
export type Read<Found> = (matches: SQL | undefined, rank: SQL<number>) => Promise<Ranked<Found>[]>

type Typed = Term & Meanings & { isWhole: boolean }

/** Best first. Guesses at a slip count only when nothing has the words as they were typed. */
export async function search<Found>(
  db: Db,
  storeId: number,
  text: string,
  read: Read<Found>,
): Promise<Found[]> {
  const typed = termsOf(text)
    .slice(0, MAX_TERMS)
    // Only the last number may still be growing: `3 rasa` is not `30 rasa`.
    .map((term, index, all) => ({ ...term, isWhole: index < all.length - 1 && /^[\d.]+$/.test(term.text) }))
  const terms = await withMeanings(db, storeId, typed)
  const ways = waysToMatch(text, terms)
  const rank = sql<number>`case
    when ${ways.name} then ${constant(RANK.name)}
    when ${ways.insideName} then ${constant(RANK.insideName)}
    when ${ways.label} then ${constant(RANK.label)}
    when ${ways.guessedName} then ${constant(RANK.guessedName)}
    else ${constant(RANK.guessedLabel)} end`
  const titled = await read(ways.any, rank)
  const sure = titled.filter((each) => each.rank < RANK.description)
  const guessed = titled.filter((each) => each.rank > RANK.description)

  const readsDescriptions =
    foundIn(sure).length < ENOUGH_MATCHES && terms.some((term) => term.text.length >= MIN_LENGTH.description)
  const described = readsDescriptions ? await read(ways.description, constant(RANK.description)) : []
  // The middle of another word may be a coincidence, so it rules out no guess.
  const isAsTyped = [...sure, ...described].some((each) => each.rank !== RANK.insideName)
  return foundIn([...sure, ...described, ...(isAsTyped ? [] : guessed)])
}

export const foundIn = <Found>(ranked: Ranked<Found>[]): Found[] => ranked.flatMap((each) => each.found)

const constant = (rank: number): SQL<number> => sql`${sql.raw(String(rank))}::integer`

type Way = Exclude<keyof typeof RANK, 'guessedLabel'> | 'any'

function waysToMatch(text: string, terms: Typed[]): Record<Way, SQL> {
  const joined = cut(piecesOf(text).join(''))
  const code = codeOf(text)
  // Typed apart, and written as one: `bak mi`.
  const asOneName = terms.length > 1 ? [`'${joined}':*A`] : []
  const asOneLabel = [...(terms.length > 1 ? [`'${joined}':*`] : []), `'${asCode(code)}'`]
  const asCodeStart = code.length >= MIN_LENGTH.code ? [`'${asCode(code)}':*`] : []

  const inName = (term: Typed): string[] => asTyped(term, 'A')
  const inTitles = (term: Typed): string[] => [...asTyped(term, ''), ...whole(term.containers, 'A')]
  const label = everyTerm(terms, inTitles, asOneLabel)
  return {
    name: hasAny([allOf(terms, inName), ...asOneName]),
    insideName: everyTerm(terms, (term) => [...inName(term), ...whole(term.containers, 'A')]),
    label,
    guessedName: everyTerm(terms, (term) => [...inName(term), ...whole(term.guesses, 'A')]),
    any: everyTerm(terms, (term) => [...inTitles(term), ...whole(term.guesses, '')], [
      ...asOneLabel,
      ...asCodeStart,
    ]),
    description: sql`${hasAny([allOf(terms, (term) => [...asTyped(term, ''), ...inDescription(term)])])}
      and not ${label}`,
  }
}

/** `A` is the weight of the name's lexemes. With no weight, a label's match too. */
type Weight = 'A' | ''

function whole(lexemes: string[], weight: Weight): string[] {
  return lexemes.map((lexeme) => `'${lexeme}'${weight && `:${weight}`}`)
}

function asTyped({ text, measure, spellings, isWhole }: Typed, weight: Weight): string[] {
  const starts = isWhole ? [] : [text, ...longFormsOf(text)]
  return [
    ...starts.map((start) => `'${start}':*${start.length < MIN_LENGTH.label ? 'A' : weight}`),
    ...whole([text, spellingOf(text), ...spellings, ...(measure ? [asMeasure(measure)] : [])], weight),
  ]
}

/** Whole words only: `gula` is not `gulai`. */
function inDescription({ text, measure = text, spellings }: Typed): string[] {
  return whole([measure, `${text}nya`, spellingOf(text), ...spellings].map(asDescribed), '')
}

const anyOf = (choices: string[]): string => `(${[...new Set(choices)].join(' | ')})`

function allOf(terms: Typed[], choicesOf: (term: Typed) => string[]): string {
  return terms.map((term) => anyOf(choicesOf(term))).join(' & ')
}

const hasAny = (choices: string[]): SQL => sql`${listings.words} @@ ${anyOf(choices)}::tsquery`

/** A term that is inside too many words to list is looked for in the names themselves. */
function everyTerm(terms: Typed[], choicesOf: (term: Typed) => string[], otherwise: string[] = []): SQL {
  if (!terms.some((term) => term.isCommonPart)) return hasAny([allOf(terms, choicesOf), ...otherwise])
  const matches = terms.map((term) =>
    or(
      hasAny(choicesOf(term)),
      term.isCommonPart ? sql`strpos(${listings.foldedName}, ${term.text}) > 0` : undefined,
    ),
  )
  return sql`(${or(and(...matches), otherwise.length > 0 ? hasAny(otherwise) : undefined)})`
}
