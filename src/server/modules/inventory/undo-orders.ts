import { sql, type SQL } from 'drizzle-orm'
import { ORDER_STATES } from '../../../domain/orders/order-states.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { DiscardedOrders } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { countAsSold } from './follow-order.ts'
import { stockLevels, stockMovements } from './tables.ts'

export async function undoOrders(
  tx: Tx,
  _: Services,
  { orders, orderIds, at }: DiscardedOrders,
): Promise<void> {
  await undoStockOfOrders(tx, orderIds, at)
  for (const { id, state } of orders) {
    if (ORDER_STATES[state].stock === 'deducted') await countAsSold(tx, id, -1)
  }
}

/**
 * Undoes what orders did since staff last counted. What they did before that, or before tracking ended, must not come
 * back on top of the count, so the ledger keeps its sum as one adjustment. An end of tracking then drops only
 * the holds of the orders that are kept.
 */
async function undoStockOfOrders(tx: Tx, orderIds: SQL, now: number): Promise<void> {
  await tx.execute(sql`
    select from ${stockLevels}
    where (outlet_id, variant_id) in (select outlet_id, variant_id from ${stockMovements} where order_id in ${orderIds})
    order by variant_id, outlet_id for update`)
  await tx.execute(sql`
    with discarded as (
      delete from ${stockMovements} moved where order_id in ${orderIds}
      returning outlet_id, variant_id, stock_change, exists(
        select from ${stockMovements} later
        where (later.variant_id, later.outlet_id) = (moved.variant_id, moved.outlet_id)
          and later.kind in ('count', 'close') and later.id > moved.id
      ) as recounted
    ), sums as (
      select outlet_id, variant_id, sum(stock_change) as moved,
        least(coalesce(sum(stock_change) filter (where not recounted), 0), coalesce(stock, 0)) as undone
      from discarded left join ${stockLevels} using (outlet_id, variant_id)
      group by outlet_id, variant_id, stock
    ), unheld as (
      update ${stockMovements} closing set held_change = -(
        select coalesce(sum(held_change), 0) from ${stockMovements} kept
        where (kept.variant_id, kept.outlet_id) = (closing.variant_id, closing.outlet_id)
          and kept.order_id is not null and kept.order_id not in ${orderIds} and kept.id < closing.id and not exists(
            select from ${stockMovements} earlier
            where (earlier.variant_id, earlier.outlet_id) = (kept.variant_id, kept.outlet_id)
              and earlier.kind = 'close' and earlier.id > kept.id and earlier.id < closing.id
          )
      )
      where kind = 'close' and (outlet_id, variant_id) in (select outlet_id, variant_id from sums)
    ), balanced as (
      insert into ${stockMovements} (outlet_id, variant_id, kind, stock_change, held_change, at)
      select outlet_id, variant_id, 'adjust', moved - undone, 0, ${new Date(now).toISOString()}::timestamptz
      from sums where moved <> undone
    )
    update ${stockLevels} level set stock = level.stock - sums.undone, held = 0
    from sums where (level.outlet_id, level.variant_id) = (sums.outlet_id, sums.variant_id)`)
}
