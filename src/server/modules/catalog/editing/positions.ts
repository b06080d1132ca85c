import { and, eq, isNull, sql, type SQL } from 'drizzle-orm'
import type { Direction } from '../../../../contract/console/catalog-fields.ts'
import { moveCombo } from '../../../../contract/console/combos.ts'
import { moveGroup } from '../../../../contract/console/groups.ts'
import { moveProduct } from '../../../../contract/console/products.ts'
import { onlyRow } from '../../../platform/db/database.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { refreshListings, relistCombos, relistProduct } from '../listings.ts'
import { combos, productGroups, products } from '../tables.ts'
import { found } from './checks.ts'
import { type Edit, editCatalog } from './edit.ts'
import { describeEdit } from './entry-handlers.ts'

type Ordered = typeof products | typeof combos | typeof productGroups

/** Each moves among the rows that have the same value in `within`. */
const MOVES = [
  {
    endpoint: moveProduct,
    noun: 'product',
    table: products,
    within: products.groupId,
    relist: relistProduct,
  },
  { endpoint: moveCombo, noun: 'combo', table: combos, within: combos.storeId, relist: relistCombos },
  {
    endpoint: moveGroup,
    noun: 'group',
    table: productGroups,
    within: productGroups.parentId,
    relist: refreshListings,
  },
] as const

export function moveRoutes(api: Api, services: Services): void {
  for (const { endpoint, noun, table, within, relist } of MOVES) {
    api.console(endpoint, (call) =>
      editCatalog(services, call, async (edit) => {
        const { tx, store } = edit
        const { id } = call.params
        const [row] = await tx
          .select({ name: table.name, parentId: within })
          .from(table)
          .where(and(eq(table.storeId, store.id), eq(table.id, id)))
        const { name, parentId } = found(noun, row)
        const siblings = parentId === null ? isNull(within) : eq(within, parentId)
        if (await moveAmong(edit, table, siblings, id, call.body.direction)) {
          await relist(tx, store.id, id)
          await edit.record(describeEdit('move', noun, name))
        }
        return {}
      }),
    )
  }
}

export async function lastPosition({ tx, store }: Edit, table: Ordered): Promise<number> {
  const position = sql<number>`coalesce(max(${table.position}) + 1, 0)`
  return onlyRow(await tx.select({ position }).from(table).where(eq(table.storeId, store.id))).position
}

/** Every other row keeps its place relative to the rest. Says whether there was anywhere to go. */
async function moveAmong(
  { tx, store }: Edit,
  table: Ordered,
  siblings: SQL,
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
