import { and, eq, sql, type SQL } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { Direction } from '../../../../contract/console/catalog-fields.ts'
import { onlyRow } from '../../../platform/db/database.ts'
import type { combos, productGroups, products } from '../tables.ts'
import type { Edit } from './edit.ts'

type Ordered = typeof products | typeof combos | typeof productGroups

export function sameAs(column: PgColumn, id: number | null): SQL {
  return id === null ? sql`${column} is null` : eq(column, id)
}

export async function lastPosition({ tx, store }: Edit, table: Ordered): Promise<number> {
  const position = sql<number>`coalesce(max(${table.position}) + 1, 0)`
  return onlyRow(await tx.select({ position }).from(table).where(eq(table.storeId, store.id))).position
}

/** Every other row keeps its place relative to the rest. Says whether there was anywhere to go. */
export async function moveAmong(
  { tx, store }: Edit,
  table: Ordered,
  siblings: SQL | undefined,
  id: number,
  direction: Direction,
): Promise<boolean> {
  const rows = await tx
    .select({ id: table.id, position: table.position })
    .from(table)
    .where(and(eq(table.storeId, store.id), siblings))
    .orderBy(table.position, table.id)
  const from = rows.findIndex((row) => row.id === id)
  const to = { up: from - 1, down: from + 1, first: 0 }[direction]
  const [moved, displaced] = [rows[from], rows[to]]
  if (!moved || !displaced || from === to) return false

  const places = rows.map((row) => row.position)
  const hasTies = new Set(places).size < places.length
  const changes =
    direction === 'first'
      ? [{ id, position: displaced.position - 1 }]
      : rows
          .with(from, displaced)
          .with(to, moved)
          .flatMap((row, index) => {
            const position = hasTies ? index : places[index]
            return position === row.position ? [] : { id: row.id, position }
          })
  const changed = sql`json_to_recordset(${JSON.stringify(changes)}::text::json) as changed(id integer, position integer)`
  // In key order, as orders lock products when they count what was sold.
  await tx.execute(
    sql`select from ${table} join ${changed} using (id) order by id for no key update of ${table}`,
  )
  await tx.execute(
    sql`update ${table} set position = changed.position from ${changed} where ${table.id} = changed.id`,
  )
  return true
}
