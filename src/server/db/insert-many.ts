import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import type { Db } from './database.ts'
import { columnName, recordSets, tableName } from './record-sets.ts'

/** Properties that are not columns are ignored. `ending` closes each statement, and may ask for rows back. */
export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  ending = '',
): Promise<unknown[]> {
  const returned: unknown[] = []
  for (const { keys, records, json } of recordSets(table, rows)) {
    const names = keys.map(columnName).join()
    const text = `insert into ${tableName(table)} (${names}) select ${names} from ${records} ${ending}`
    returned.push(...(await db.executePrepared(text, [json])).rows)
  }
  return returned
}

/** Inserts a row for each source, and returns the sources with their rows' ids. */
export async function insertEach<Table extends PgTable & { id: PgColumn }, Source extends object>(
  db: Db,
  table: Table,
  sources: readonly Source[],
  toRow: (source: Source, index: number) => Table['$inferInsert'],
): Promise<(Source & { id: number })[]> {
  const inserted = (await insertMany(db, table, sources.map(toRow), 'returning id')) as { id: unknown }[]
  return sources.map((source, index) => ({ ...source, id: Number(inserted[index]?.id) }))
}
