import type { PgColumn, PgInsertValue, PgTable } from 'drizzle-orm/pg-core'
import type { Db } from './database.ts'

/** Keeps the widest table under the embedded database's limit of 32,767 parameters. */
const ROWS_PER_STATEMENT = 1000

export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: PgInsertValue<Table>[],
): Promise<void> {
  for (const batch of batchesOf(rows)) await db.insert(table).values(batch)
}

/** Inserts a row for each source, and returns the sources with their rows' ids. */
export async function insertEach<Table extends PgTable & { id: PgColumn }, Source extends object>(
  db: Db,
  table: Table,
  sources: readonly Source[],
  toRow: (source: Source, index: number) => PgInsertValue<Table>,
): Promise<(Source & { id: number })[]> {
  const ids: unknown[] = []
  for (const batch of batchesOf(sources.map(toRow))) {
    const inserted = await db.insert(table).values(batch).returning({ id: table.id })
    ids.push(...inserted.map((row) => row.id))
  }
  return sources.map((source, index) => ({ ...source, id: Number(ids[index]) }))
}

function* batchesOf<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT)
  }
}
