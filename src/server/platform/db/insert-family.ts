import type { PgTable } from 'drizzle-orm/pg-core'
import type { Tx } from './database.ts'
import { columnName, recordSets, tableName } from './record-sets.ts'

interface ChildRows {
  table: PgTable
  /** The column that takes the parent's id. */
  link: string
  rows: readonly Record<string, unknown>[]
}

export function childRows<Table extends PgTable, Link extends keyof Table['$inferInsert'] & string>(
  table: Table,
  link: Link,
  rows: readonly Omit<Table['$inferInsert'], Link>[],
): ChildRows {
  return { table, link, rows }
}

/** A row and those that belong to it, in one statement that is sent with `tx.send`. */
export function insertFamily<Table extends PgTable>(
  tx: Tx,
  table: Table,
  row: Table['$inferInsert'],
  children: ChildRows[],
): Promise<void> {
  const steps: string[] = []
  const values: string[] = []
  for (const { names, records, json } of recordSets(table, [row])) {
    steps.push(`parent as (insert into ${tableName(table)} (${names}) select ${names} from ${records(1)}
      returning id as parent_id)`)
    values.push(json)
  }
  for (const child of children) {
    for (const { names, records, json } of recordSets(child.table, child.rows)) {
      steps.push(`child${steps.length} as (insert into ${tableName(child.table)} (${columnName(child.table, child.link)}, ${names})
        select parent_id, ${names} from parent, ${records(values.length + 1)})`)
      values.push(json)
    }
  }
  return tx.send(`with ${steps.join()} select`, values)
}
