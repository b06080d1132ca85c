import { ORDER_STATES, type OrderState } from '../../../domain/orders/order-states.ts'
import { sumBy } from '../../../domain/sum.ts'
import { type Db, rowsOf, type Tx } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import { holdStock, openStock, type StockLevel } from './ledger.ts'
import { lockTracking } from './tracking-lock.ts'

const HOLDING_STATES = (Object.keys(ORDER_STATES) as OrderState[]).filter(
  (state) => ORDER_STATES[state].stock === 'held',
)

interface Demand {
  orderId: number
  variantId: number
  units: number
}

/** What the outlet's open orders still need of these variants, whether alone or as parts of combos. */
export function openDemand(db: Db, outletId: number, variantIds: number[]): Promise<Demand[]> {
  return rowsOf<Demand>(
    db,
    `select order_id as "orderId", part."variantId", sum((quantity - refunded_quantity) * part.units)::integer as units
     from orders join order_lines on order_id = orders.id,
       jsonb_to_recordset(parts) as part ("variantId" integer, units integer)
     where outlet_id = $1 and state = any($2::text::text[]) and quantity > refunded_quantity
       and part."variantId" = any($3::text::integer[])
     group by 1, 2 order by 1, 2`,
    [outletId, `{${HOLDING_STATES.join()}}`, `{${variantIds.join()}}`],
  )
}

/** Gives variants their first count, of which open orders hold their units. A count below that is raised to it. */
export async function startTracking(tx: Tx, counts: Omit<StockLevel, 'held'>[], now: number): Promise<void> {
  for (const [outletId, own] of groupBy(counts, (count) => count.outletId)) {
    await lockTracking(tx, outletId)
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
