import { sumBy } from '../../../domain/sum.ts'
import type { Tx } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import { openDemand } from '../orders/index.ts'
import { holdStock, openStock, type StockLevel } from './ledger.ts'
import { lockTracking } from './tracking-lock.ts'

/** Gives variants their first count, of which open orders hold their units. A count below that is raised to it. */
export async function startTracking(
  tx: Tx,
  storeId: number,
  counts: Omit<StockLevel, 'held'>[],
  now: number,
): Promise<void> {
  for (const [outletId, own] of groupBy(counts, (count) => count.outletId)) {
    await lockTracking(tx, storeId)
    const variantIds = own.map(({ variantId }) => variantId)
    const demand = await openDemand(tx, outletId, variantIds)
    const byVariant = groupBy(demand, ({ variantId }) => variantId)
    const needed = (variantId: number): number => sumBy(byVariant.get(variantId) ?? [], ({ units }) => units)
    const covering = own.map((count) => ({ ...count, stock: Math.max(count.stock, needed(count.variantId)) }))
    await openStock(tx, covering, now)
    for (const [id, parts] of groupBy(demand, ({ orderId }) => orderId))
      await holdStock(tx, { id, outletId }, new Map(parts.map((part) => [part.variantId, part.units])), now)
  }
}
