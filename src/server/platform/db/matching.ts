import { and, ilike, or, sql, type SQL } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import { MAX_ID } from '../../../domain/limits.ts'
import { fold } from '../text/search-text.ts'

const MAX_WORDS = 6

/** Every typed word must pass `test`. The shop's own search is no use here, as it knows only what is on sale. */
export function everyWord(
  search: string | undefined,
  test: (word: string) => SQL | undefined,
): SQL | undefined {
  return and(...(search?.match(/\S+/g) ?? []).slice(0, MAX_WORDS).map(test))
}

/** In any of the columns, whatever the case and accents. */
export function foundIn(word: string, ...columns: PgColumn[]): SQL | undefined {
  const literal = `%${word.replace(/[\\%_]/g, '\\$&')}%`
  // Taking accents off is slow, so plain text is spared it.
  const unaccented = (column: PgColumn): SQL => sql`(octet_length(${column}) > length(${column})
    and strpos(lower(regexp_replace(normalize(${column}, nfkd), '[\\u0300-\\u036f]', '', 'g')), ${fold(word) || word}) > 0)`
  return or(...columns.flatMap((column) => [ilike(column, literal), unaccented(column)]))
}

/** Of a list with commas between, those that could be ids. */
export function idsIn(list: string | undefined): number[] | undefined {
  return list
    ?.split(',')
    .map(Number)
    .filter((id) => id <= MAX_ID)
}
