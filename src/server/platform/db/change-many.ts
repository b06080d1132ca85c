import type { PgTable } from 'drizzle-orm/pg-core'
import type { Db } from './database.ts'
import { columnName, recordSets, tableName } from './record-sets.ts'

/** Finds each row by the columns in `by`, and sets the others. All rows must give the same columns. */
export async function updateMany<Table extends PgTable>(
  db: Db,
  table: Table,
  by: (keyof Table['$inferSelect'] & string)[],
  rows: readonly Partial<Table['$inferSelect']>[],
): Promise<void> {
  for (const { keys, records, json } of recordSets(table, rows)) {
    const settings = keys
      .filter((key) => !by.includes(key))
      .map((key) => `${columnName(table, key)} = given.${columnName(table, key)}`)
    await db.executeSql(
      `update ${tableName(table)} as stored set ${settings.join()} from ${records(1)} as given where ${matching(table, by)}`,
      [json],
    )
  }
}

/** Finds each row by all the columns that it gives. */
export async function deleteMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Partial<Table['$inferSelect']>[],
): Promise<void> {
  for (const { keys, records, json } of recordSets(table, rows)) {
    await db.executeSql(
      `delete from ${tableName(table)} as stored using ${records(1)} as given where ${matching(table, keys)}`,
      [json],
    )
  }
}

function matching(table: PgTable, keys: string[]): string {
  return keys.map((key) => `stored.${columnName(table, key)} = given.${columnName(table, key)}`).join(' and ')
}
