import { and, eq, gt, ne, notExists, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { isAnyOf, prepared, type Slots } from '../../platform/db/prepared.ts'
import { stockLevels, stockMovements } from './tables.ts'
import { holdTracking } from './tracking-lock.ts'

export type StockLevel = typeof stockLevels.$inferSelect

interface OrderRef {
  id: number
  outletId: number
}

/** What each kind of movement does for one unit. */
const EFFECTS = {
  hold: { stock: 0, held: 1 },
  release: { stock: 0, held: -1 },
  sale: { stock: -1, held: -1 },
  restock: { stock: 1, held: 0 },
  waste: { stock: -1, held: 0 },
}
type Movement = keyof typeof EFFECTS

/** Gives new variants their first count. For any that may be in an order, use `startTracking`. */
export async function openStock(
  tx: Tx,
  counts: Omit<StockLevel, 'held'>[],
  now: number,
  importId?: number,
): Promise<void> {
  await insertMany(tx, stockLevels, counts)
  const movement = { kind: 'count', heldChange: 0, importId, at: new Date(now) } as const
  const movements = counts.map((count) => ({ ...count, ...movement, stockChange: count.stock }))
  await insertMany(tx, stockMovements, movements)
}

/** After opening many levels. Without fresh statistics the planner takes the table for empty, and scans it. */
export async function analyzeStock(tx: Tx): Promise<void> {
  await tx.executeSql('analyze (skip_locked) stock_levels')
}

const lockedLevels = prepared(
  (db, { outletId, variantIds }: Slots<{ outletId: number; variantIds: number[] }>) =>
    db
      .select()
      .from(stockLevels)
      .where(and(eq(stockLevels.outletId, outletId), isAnyOf(stockLevels.variantId, variantIds)))
      .orderBy(stockLevels.variantId)
      .for('update'),
)

/** The tracked ones among these variants, locked in key order so that two carts cannot deadlock. */
export function lockStock(tx: Tx, outletId: number, variantIds: number[]): Promise<StockLevel[]> {
  return lockedLevels(tx, { outletId, variantIds })
}

/** `units` is by variant, and names only tracked variants that are locked. */
export function holdStock(tx: Tx, order: OrderRef, units: Map<number, number>, now: number): Promise<void> {
  return move(tx, order, 'hold', units, now)
}

/** For units that have just been released or put back, and cannot be sold after all. */
export function wasteStock(tx: Tx, order: OrderRef, units: Map<number, number>, now: number): Promise<void> {
  return move(tx, order, 'waste', units, now)
}

/**
 * Moves what the order holds, or for a restock what it has taken: all of it, or at most `units` of each variant.
 * Nothing is left of either for a variant whose tracking has ended since, or that is gone. Gives the units that moved.
 */
export async function settleStock(
  tx: Tx,
  order: OrderRef & { storeId: number },
  kind: Exclude<Movement, 'hold' | 'waste'>,
  now: number,
  units?: Map<number, number>,
): Promise<Map<number, number>> {
  await holdTracking(tx, order)
  const later = alias(stockMovements, 'later')
  const closings = tx
    .select()
    .from(later)
    .where(
      and(
        eq(later.variantId, stockMovements.variantId),
        eq(later.outletId, stockMovements.outletId),
        eq(later.kind, 'close'),
        gt(later.id, stockMovements.id),
      ),
    )
  const change = kind === 'restock' ? sql`-${stockMovements.stockChange}` : stockMovements.heldChange
  const standing = (): Promise<{ variantId: number; count: number }[]> =>
    tx
      .select({ variantId: stockMovements.variantId, count: sql`sum(${change})`.mapWith(Number) })
      .from(stockMovements)
      .where(and(eq(stockMovements.orderId, order.id), ne(stockMovements.kind, 'waste'), notExists(closings)))
      .groupBy(stockMovements.variantId)
  const variantIds = (await standing()).map(({ variantId }) => variantId)
  if (variantIds.length === 0) return new Map()
  // Read again under the lock, since tracking may have ended while this waited for it.
  await lockStock(tx, order.outletId, variantIds)
  const moved = (await standing())
    .map(
      ({ variantId, count }) =>
        [variantId, units ? Math.min(count, units.get(variantId) ?? 0) : count] as const,
    )
    .filter(([, count]) => count > 0)
  await move(tx, order, kind, new Map(moved), now)
  return new Map(moved)
}

/** The table's own check refuses a move that the stock cannot take. */
const MOVE = `
  with moved as (
    update stock_levels set stock = stock + units * $4, held = held + units * $5
    from unnest($2::integer[], $3::integer[]) as wanted (id, units)
    where outlet_id = $1 and variant_id = wanted.id
    returning variant_id, units
  )
  insert into stock_movements (outlet_id, variant_id, stock_change, held_change, order_id, kind, at)
  select $1, variant_id, units * $4, units * $5, $6::integer, $7::text, $8::timestamptz from moved order by variant_id`

async function move(
  tx: Tx,
  order: OrderRef,
  kind: Movement,
  units: Map<number, number>,
  now: number,
): Promise<void> {
  if (units.size === 0) return
  const { stock, held } = EFFECTS[kind]
  const at = new Date(now).toISOString()
  const values = [order.outletId, [...units.keys()], [...units.values()], stock, held, order.id, kind, at]
  await tx.send(MOVE, values)
}
