import { and, eq, inArray, sql, type SQL } from 'drizzle-orm'
import { type Db, onlyRow, rowsOf, type Tx } from '../../../platform/db/database.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import { searchWords } from '../tables.ts'
import { spellingOf } from './spellings.ts'

/** The store's words that a typed one may stand for. */
export interface Meanings {
  spellings: string[]
  /** Words that have it in their middle or at their end. */
  containers: string[]
  /** There are too many of those to list. */
  isCommonPart: boolean
  /** Words that it may be a slip for. */
  guesses: string[]
}

const MAX_CONTAINERS = 50
/** Trigram similarity at which a long word is taken for another with two slips: `capucino` for `cappuccino`. */
const MIN_SIMILARITY = 0.45

export async function replaceVocabulary(tx: Tx, storeId: number, words: string[]): Promise<void> {
  await tx.delete(searchWords).where(eq(searchWords.storeId, storeId))
  await insertWords(tx, storeId, words)
}

/** Keeps just those of `words` that some listing has now, and leaves all other words alone. */
export async function reviewVocabulary(tx: Tx, storeId: number, words: string[]): Promise<void> {
  if (words.length === 0) return
  const inUse = await rowsOf<{ word: string }>(
    tx,
    `select word from unnest($2::text[]) as word
    where exists (select from listings where store_id = $1 and words @@ quote_literal(word)::tsquery)`,
    [storeId, words],
  )
  await tx.delete(searchWords).where(and(eq(searchWords.storeId, storeId), inArray(searchWords.word, words)))
  const kept = inUse.map(({ word }) => word)
  await insertWords(tx, storeId, kept)
}

async function insertWords(tx: Tx, storeId: number, words: string[]): Promise<void> {
  const rows = [...new Set(words)]
    .filter(isSpelled)
    .map((word) => ({ storeId, word, shortenings: [...shorteningsOf(word), spellingKey(word)] }))
  await insertMany(tx, searchWords, rows)
}

/** In one query. */
export async function withMeanings<Typed extends { text: string }>(
  db: Db,
  storeId: number,
  terms: Typed[],
): Promise<(Typed & Meanings)[]> {
  const lookups = Object.fromEntries(terms.map(({ text }, index) => [index, lookUp(storeId, text)]))
  const found = onlyRow(await db.select(lookups).from(sql`(select) as one_row`))
  return terms.map((term, index) => {
    const [spellings = [], containers = [], guesses = []] = found[index] ?? []
    const isCommonPart = containers.length > MAX_CONTAINERS
    return { ...term, spellings, containers: isCommonPart ? [] : containers, isCommonPart, guesses }
  })
}

/** A word is taken for a slip only when none of the store's words starts with it. */
function lookUp(storeId: number, typed: string): SQL<string[][]> {
  const { word, shortenings } = searchWords
  const wordsWhere = (condition: SQL): SQL =>
    sql`array(select ${word} from ${searchWords} where ${and(eq(searchWords.storeId, storeId), condition)})`
  const sharing = (keys: string[]): SQL => wordsWhere(sql`${shortenings} && ${sql.param(keys, shortenings)}`)

  const spellings = sharing([spellingKey(typed)])
  if (!isSpelled(typed)) return sql`json_build_array(${spellings})`
  const containers = wordsWhere(sql`${word} like ${`%${typed}%`} and ${word} not like ${`${typed}%`}`)
  // Trigrams miss a slip in a short word (`kpoi`), but two words one slip apart always share a shortening.
  const oneSlipAway = sharing(shorteningsOf(typed))
  const similar = wordsWhere(sql`${word} % ${typed} and similarity(${word}, ${typed}) >= ${MIN_SIMILARITY}`)
  return sql`json_build_array(${spellings}, (${containers})[:${sql.raw(String(MAX_CONTAINERS + 1))}], case
    when cardinality(${wordsWhere(sql`${word} like ${`${typed}%`}`)}) > 0 then '{}'
    else coalesce(nullif(${oneSlipAway}, '{}'), ${similar})
  end)`
}

const spellingKey = (word: string): string => `=${spellingOf(word)}`

/** Numbers and very short words match by prefix only, except in scripts that write a word in a sign or two. */
function isSpelled(word: string): boolean {
  return !/\p{N}|^[a-z]{1,2}$/u.test(word)
}

function shorteningsOf(word: string): string[] {
  const letters = Array.from(word)
  if (letters.length < 3) return [word]
  return [...new Set([word, ...letters.map((_, index) => letters.toSpliced(index, 1).join(''))])]
}
