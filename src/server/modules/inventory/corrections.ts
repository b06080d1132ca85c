import { and, eq, sql, type SQL } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import type { StockLevel } from './ledger.ts'
import { stockLevels, stockMovements } from './tables.ts'

const rowOf = ({ outletId, variantId }: StockLevel): SQL | undefined =>
  and(eq(stockLevels.outletId, outletId), eq(stockLevels.variantId, variantId))

/** A change made by hand. `level` must be locked, and what is left must cover its holds. */
export async function correctStock(
  tx: Tx,
  level: StockLevel,
  kind: 'count' | 'adjust',
  stockChange: number,
  now: number,
): Promise<void> {
  const { outletId, variantId } = level
  await tx
    .update(stockLevels)
    .set({ stock: sql`${stockLevels.stock} + ${stockChange}` })
    .where(rowOf(level))
  await tx
    .insert(stockMovements)
    .values({ outletId, variantId, kind, stockChange, heldChange: 0, at: new Date(now) })
}

/** Stops tracking. `level` must be locked. Open orders go on, and no longer move this stock. */
export async function closeStock(tx: Tx, level: StockLevel, now: number): Promise<void> {
  const { outletId, variantId, stock, held } = level
  await tx.delete(stockLevels).where(rowOf(level))
  await tx
    .insert(stockMovements)
    .values({ outletId, variantId, kind: 'close', stockChange: -stock, heldChange: -held, at: new Date(now) })
}
