import { getTableColumns, getTableName } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import { DIALECT } from './dialect.ts'

const ROWS_PER_STATEMENT = 5000

export interface RecordSet {
  /** The properties that some row gives, and that are columns. */
  keys: string[]
  /** Their columns, as a list in SQL. */
  names: string
  /** SQL that reads the rows from the parameter with this number, which must be given `json`. */
  records: (parameter: number) => string
  json: string
}

interface Field {
  key: string
  column: PgColumn
  name: string
  quoted: string
}

/** Naming an order's columns took as long as sending them. */
const knownFields = new WeakMap<PgTable, Field[]>()

function fieldsOf(table: PgTable): Field[] {
  const fields =
    knownFields.get(table) ??
    Object.entries(getTableColumns(table)).map(([key, column]) => ({
      key,
      column,
      name: toSnakeCase(column.name),
      quoted: columnName(table, key),
    }))
  knownFields.set(table, fields)
  return fields
}

export const columnName = (table: PgTable, key: string): string =>
  DIALECT.escapeName(toSnakeCase(getTableColumns(table)[key]?.name ?? key))
export const tableName = (table: PgTable): string => DIALECT.escapeName(getTableName(table))

/** Rows travel as one JSON parameter, because Drizzle spends longer on a parameter per value than the insert takes. */
export function* recordSets(table: PgTable, rows: readonly Record<string, unknown>[]): Generator<RecordSet> {
  const fields = fieldsOf(table).filter(({ key }) => rows.some((row) => row[key] !== undefined))
  const keys = fields.map(({ key }) => key)
  const names = fields.map(({ quoted }) => quoted).join()
  const records = (parameter: number): string =>
    `json_populate_recordset(null::${tableName(table)}, $${parameter}::text::json)`
  function toRecord(row: Record<string, unknown>): object {
    const record: Record<string, unknown> = Object.create(null)
    for (const { key, name, column } of fields) {
      const value = toJson(column, row[key])
      // What is left out is null.
      if (value !== null) record[name] = value
    }
    return record
  }

  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    yield {
      keys,
      names,
      records,
      json: JSON.stringify(rows.slice(start, start + ROWS_PER_STATEMENT).map(toRecord)),
    }
}

function toJson(column: PgColumn, value: unknown): unknown {
  if (value === undefined) return column.default
  return column.dataType === 'custom' ? column.mapToDriverValue(value) : value
}
