import { getTableColumns, type Name, type SQL, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import type { Db } from './database.ts'

const ROWS_PER_STATEMENT = 5000

/** Properties that are not columns are ignored. */
export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
): Promise<void> {
  for (const statement of statementsFor(table, rows)) await db.execute(statement)
}

/** Inserts a row for each source, and returns the sources with their rows' ids. */
export async function insertEach<Table extends PgTable & { id: PgColumn }, Source extends object>(
  db: Db,
  table: Table,
  sources: readonly Source[],
  toRow: (source: Source, index: number) => Table['$inferInsert'],
): Promise<(Source & { id: number })[]> {
  const ids: number[] = []
  for (const statement of statementsFor(table, sources.map(toRow))) {
    const { rows } = (await db.execute(sql`${statement} returning id`)) as { rows: { id: number }[] }
    ids.push(...rows.map((row) => row.id))
  }
  return sources.map((source, index) => ({ ...source, id: Number(ids[index]) }))
}

function* statementsFor(table: PgTable, rows: readonly Record<string, unknown>[]): Generator<SQL> {
  for (const { keys, records } of recordSets(table, rows)) {
    const names = sql.join(keys.map(columnName), sql`, `)
    yield sql`insert into ${table} (${names}) select ${names} from ${records}`
  }
}

export const columnName = (key: string): Name => sql.identifier(toSnakeCase(key))

/** Rows travel as one JSON parameter, because Drizzle spends longer on a parameter per value than the insert takes. */
export function* recordSets(
  table: PgTable,
  rows: readonly Record<string, unknown>[],
): Generator<{ keys: string[]; records: SQL }> {
  const columns = Object.entries(getTableColumns(table))
    .filter(([key]) => rows.some((row) => row[key] !== undefined))
    .map(([key, column]) => ({ key, name: toSnakeCase(key), column }))
  const keys = columns.map(({ key }) => key)
  const toRecord = (row: Record<string, unknown>): object =>
    Object.fromEntries(columns.map(({ key, name, column }) => [name, toJson(column, row[key])]))

  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const json = JSON.stringify(rows.slice(start, start + ROWS_PER_STATEMENT).map(toRecord))
    yield { keys, records: sql`json_populate_recordset(null::${table}, ${json}::text::json)` }
  }
}

function toJson(column: PgColumn, value: unknown): unknown {
  if (value === undefined) return column.default
  return column.dataType === 'custom' ? column.mapToDriverValue(value) : value
}
