import { type SQL, sql } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'

/** The size of all the pictures that a query selects. PostgreSQL knows it without reading them. */
export function bytesIn(content: PgColumn): SQL<number> {
  return sql`coalesce(sum(octet_length(${content})), 0)`.mapWith(Number)
}
