import { and, eq, gt, inArray, notExists, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Tx } from '../../db/database.ts'
import { insertMany } from '../../db/insert-many.ts'
import { stockLevels, stockMovements } from './tables.ts'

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
}
type Movement = keyof typeof EFFECTS

/** Starts tracking variants, each with a first count. */
export async function openStock(tx: Tx, counts: Omit<StockLevel, 'held'>[], now: number): Promise<void> {
  await insertMany(tx, stockLevels, counts)
  const movement = { kind: 'count', heldChange: 0, at: new Date(now) } as const
  await insertMany(
    tx,
    stockMovements,
    counts.map(({ outletId, variantId, stock }) => ({
      outletId,
      variantId,
      stockChange: stock,
      ...movement,
    })),
  )
}

/** The tracked ones among these variants, locked in key order so that two carts cannot deadlock. */
export function lockStock(tx: Tx, outletId: number, variantIds: number[]): Promise<StockLevel[]> {
  return tx
    .select()
    .from(stockLevels)
    .where(and(eq(stockLevels.outletId, outletId), inArray(stockLevels.variantId, variantIds)))
    .orderBy(stockLevels.variantId)
    .for('update')
}

/** `units` is by variant, and names tracked variants only. */
export function holdStock(tx: Tx, order: OrderRef, units: Map<number, number>, now: number): Promise<void> {
  return move(tx, order, 'hold', units, now)
}

/** Moves exactly what the order held, except of variants whose tracking has ended since, or that are gone. */
export async function settleStock(
  tx: Tx,
  order: OrderRef,
  kind: Exclude<Movement, 'hold'>,
  now: number,
): Promise<void> {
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
  const standingHolds = (): Promise<(typeof stockMovements.$inferSelect)[]> =>
    tx
      .select()
      .from(stockMovements)
      .where(and(eq(stockMovements.orderId, order.id), eq(stockMovements.kind, 'hold'), notExists(closings)))
  const variantIds = (await standingHolds()).map((hold) => hold.variantId)
  if (variantIds.length === 0) return
  // Read again under the lock, since tracking may have ended while this waited for it.
  await lockStock(tx, order.outletId, variantIds)
  const holds = await standingHolds()
  await move(tx, order, kind, new Map(holds.map((hold) => [hold.variantId, hold.heldChange])), now)
}

async function move(
  tx: Tx,
  order: OrderRef,
  kind: Movement,
  units: Map<number, number>,
  now: number,
): Promise<void> {
  const { id: orderId, outletId } = order
  const movements = [...units]
    .toSorted(([a], [b]) => a - b)
    .map(([variantId, count]) => ({
      variantId,
      stockChange: count * EFFECTS[kind].stock,
      heldChange: count * EFFECTS[kind].held,
    }))
  for (const { variantId, stockChange, heldChange } of movements) {
    const stock = sql`${stockLevels.stock} + ${stockChange}`
    const held = sql`${stockLevels.held} + ${heldChange}`
    const moved = await tx
      .update(stockLevels)
      .set({ stock, held })
      .where(
        and(
          eq(stockLevels.outletId, outletId),
          eq(stockLevels.variantId, variantId),
          sql`${held} between 0 and ${stock}`,
        ),
      )
      .returning({ variantId: stockLevels.variantId })
    if (moved.length === 0) throw new Error(`The stock of variant ${variantId} cannot take a ${kind}`)
  }
  await insertMany(
    tx,
    stockMovements,
    movements.map((movement) => ({ ...movement, outletId, orderId, kind, at: new Date(now) })),
  )
}
