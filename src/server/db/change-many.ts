import { type SQL, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import type { Db } from './database.ts'
import { columnName, recordSets } from './insert-many.ts'

/** Finds each row by the columns in `by`, and sets the others. All rows must give the same columns. */
export async function updateMany<Table extends PgTable>(
  db: Db,
  table: Table,
  by: (keyof Table['$inferSelect'] & string)[],
  rows: readonly Partial<Table['$inferSelect']>[],
): Promise<void> {
  for (const { keys, records } of recordSets(table, rows)) {
    const settings = keys
      .filter((key) => !by.includes(key))
      .map((key) => sql`${columnName(key)} = given.${columnName(key)}`)
    await db.execute(
      sql`update ${table} set ${sql.join(settings, sql`, `)} from ${records} as given where ${matching(table, by)}`,
    )
  }
}

/** Finds each row by all the columns that it gives. */
export async function deleteMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Partial<Table['$inferSelect']>[],
): Promise<void> {
  for (const { keys, records } of recordSets(table, rows)) {
    await db.execute(sql`delete from ${table} using ${records} as given where ${matching(table, keys)}`)
  }
}

function matching(table: PgTable, keys: string[]): SQL {
  return sql.join(
    keys.map((key) => sql`${table}.${columnName(key)} = given.${columnName(key)}`),
    sql` and `,
  )
}
