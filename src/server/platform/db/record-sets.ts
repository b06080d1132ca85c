import { getTableColumns, getTableName } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import { DIALECT } from './dialect.ts'

const ROWS_PER_STATEMENT = 5000

export interface RecordSet {
  /** The properties that some row gives, and that are columns. */
  keys: string[]
  /** SQL that reads the rows from the parameter with this number, which must be given `json`. */
  records: (parameter: number) => string
  json: string
}

const snakeCased = new Map<string, string>()

function nameOf(key: string): string {
  const name = snakeCased.get(key) ?? toSnakeCase(key)
  snakeCased.set(key, name)
  return name
}

export const columnName = (table: PgTable, key: string): string =>
  DIALECT.escapeName(nameOf(getTableColumns(table)[key]?.name ?? key))
export const tableName = (table: PgTable): string => DIALECT.escapeName(getTableName(table))

/** Rows travel as one JSON parameter, because Drizzle spends longer on a parameter per value than the insert takes. */
export function* recordSets(table: PgTable, rows: readonly Record<string, unknown>[]): Generator<RecordSet> {
  const columns = Object.entries(getTableColumns(table)).filter(([key]) =>
    rows.some((row) => row[key] !== undefined),
  )
  const keys = columns.map(([key]) => key)
  const records = (parameter: number): string =>
    `json_populate_recordset(null::${tableName(table)}, $${parameter}::text::json)`
  const toRecord = (row: Record<string, unknown>): object =>
    Object.fromEntries(columns.map(([key, column]) => [nameOf(column.name), toJson(column, row[key])]))

  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    yield { keys, records, json: JSON.stringify(rows.slice(start, start + ROWS_PER_STATEMENT).map(toRecord)) }
}

function toJson(column: PgColumn, value: unknown): unknown {
  if (value === undefined) return column.default
  return column.dataType === 'custom' ? column.mapToDriverValue(value) : value
}
