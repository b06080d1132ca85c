import { and, eq, inArray, sql, type SQL } from 'drizzle-orm'
import { type Db, onlyRow, rowsOf, type Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { searchWords } from './tables.ts'

const MAX_MEANINGS = 50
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
    .map((word) => ({ storeId, word, shortenings: shorteningsOf(word) }))
  await insertMany(tx, searchWords, rows)
}

/** A `tsquery` for names that have a word starting with each typed word. */
export function prefixQuery(typed: string[]): string {
  return typed.map((word) => `'${word}':*`).join(' & ')
}

/** As `prefixQuery`, but each typed word may also stand for the store's words that contain or resemble it. */
export async function forgivingQuery(db: Db, storeId: number, typed: string[]): Promise<string> {
  const lookups = Object.fromEntries(
    typed.filter(isSpelled).map((word, index) => [index, meaningsOf(storeId, word)]),
  )
  if (Object.keys(lookups).length === 0) return prefixQuery(typed)
  const found = onlyRow(await db.select(lookups).from(sql`(select) as one_row`))
  const meanings = new Map(typed.filter(isSpelled).map((word, index) => [word, found[index] ?? []]))
  return typed
    .map((word) => [prefixQuery([word]), ...(meanings.get(word) ?? []).map((other) => `'${other}'`)])
    .map((alternatives) => `(${alternatives.join(' | ')})`)
    .join(' & ')
}

/** A word is taken for a typo only when none of the store's words starts with it. */
function meaningsOf(storeId: number, typed: string): SQL<string[]> {
  const { word, shortenings } = searchWords
  const wordsWhere = (condition: SQL): SQL =>
    sql`select ${word} from ${searchWords} where ${and(eq(searchWords.storeId, storeId), condition)}`
  const some = (condition: SQL): SQL =>
    sql`array(${wordsWhere(condition)} order by length(${word}), ${word} limit ${MAX_MEANINGS})`

  const contains = sql`${word} like ${`%${typed}%`} and ${word} not like ${`${typed}%`}`
  // Trigrams miss a slip in a short word (`kpoi`), but two words one slip apart always share a shortening.
  const oneSlipAway = sql`${shortenings} && ${sql.param(shorteningsOf(typed), shortenings)}`
  const similar = sql`${word} % ${typed} and similarity(${word}, ${typed}) >= ${MIN_SIMILARITY}`
  return sql`${some(contains)} || case
    when exists (${wordsWhere(sql`${word} like ${`${typed}%`}`)}) then '{}'
    else coalesce(nullif(${some(oneSlipAway)}, '{}'), ${some(similar)})
  end`
}

/** Numbers and very short words match by prefix only, except in scripts that write a word in a sign or two. */
function isSpelled(word: string): boolean {
  return !/^(\p{N}+|[a-z]{1,2})$/u.test(word)
}

function shorteningsOf(word: string): string[] {
  const letters = Array.from(word)
  if (letters.length < 3) return [word]
  return [...new Set([word, ...letters.map((_, index) => letters.toSpliced(index, 1).join(''))])]
}
