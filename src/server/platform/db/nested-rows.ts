import { getTableColumns, sql, type SQL } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'

/** The rows of `table` that match, as one field of another query. That saves a trip to the database. */
export function nestedRows<Table extends PgTable>(
  table: Table,
  where: SQL | undefined,
  orderBy: PgColumn,
): SQL<Table['$inferSelect'][]> {
  const columns = Object.entries(getTableColumns(table))
  const values = sql.join(
    columns.map(([, column]) => column),
    sql`, `,
  )
  const toRow = (row: unknown[]): Table['$inferSelect'] =>
    Object.fromEntries(
      columns.map(([key, column], index) => {
        const value = row[index]
        return [key, value === null || column.dataType === 'json' ? value : column.mapFromDriverValue(value)]
      }),
    )
  return sql`(select coalesce(json_agg(json_build_array(${values}) order by ${orderBy}), '[]') from ${table} where ${where})`.mapWith(
    (rows: unknown[][]) => rows.map(toRow),
  )
}
