import { eq, inArray, type SQL, sql } from 'drizzle-orm'
import { ORDER_STATES } from '../../../domain/orders/order-states.ts'
import type { Tx } from '../../platform/db/database.ts'
import { oneTimeCodes } from '../identity/codes/tables.ts'
import { courierBookings } from '../fulfilment/couriers/tables.ts'
import { customers } from '../identity/customers/tables.ts'
import { keyedWrites } from '../identity/idempotency/tables.ts'
import { registrations } from '../members/tables.ts'
import { countAsSold } from '../inventory/follow-order.ts'
import { orders } from '../orders/tables.ts'
import { gatewayRefusals } from '../payments/methods/tables.ts'
import { outlets } from '../stores/outlets/tables.ts'
import { paymentAttempts, refunds } from '../payments/tables.ts'
import { stockLevels, stockMovements } from '../inventory/tables.ts'
import { orderBlocks } from '../orders/unpaid/tables.ts'

/**
 * Deletes a store's orders and customers. Payments, refunds, bookings, points, addresses and logins go with them by
 * cascade, and a voucher's uses are the orders themselves. Locks are taken as an order's events take them.
 */
export async function discardTestTrade(tx: Tx, storeId: number, now: number): Promise<void> {
  const ofStore = eq(orders.storeId, storeId)
  const placed = await tx
    .select({ id: orders.id, state: orders.state })
    .from(orders)
    .where(ofStore)
    .orderBy(orders.id)
    .for('update')
  const orderIds = sql`(select id from ${orders} where ${ofStore})`

  await restoreStock(tx, orderIds, now)
  for (const { id, state } of placed) {
    if (ORDER_STATES[state].stock === 'deducted') await countAsSold(tx, id, -1)
  }
  await dropJobs(tx, orderIds)
  await tx.delete(orders).where(ofStore)
  await tx.delete(gatewayRefusals).where(eq(gatewayRefusals.storeId, storeId))
  const outletIds = tx.select({ id: outlets.id }).from(outlets).where(eq(outlets.storeId, storeId))
  await tx.delete(orderBlocks).where(inArray(orderBlocks.outletId, outletIds))
  // Codes go before customers, so that a registration which is being verified ends first and is then deleted.
  for (const table of [oneTimeCodes, registrations, customers, keyedWrites]) {
    await tx.delete(table).where(eq(table.storeId, storeId))
  }
}

/**
 * Undoes what orders did since staff last counted. What they did before that, or before tracking ended, must not come
 * back on top of the count, so the ledger keeps its sum as one adjustment. With the holds gone, an end of tracking
 * has none to drop.
 */
async function restoreStock(tx: Tx, orderIds: SQL, now: number): Promise<void> {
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
      update ${stockMovements} set held_change = 0
      where kind = 'close' and (outlet_id, variant_id) in (select outlet_id, variant_id from sums)
    ), balanced as (
      insert into ${stockMovements} (outlet_id, variant_id, kind, stock_change, held_change, at)
      select outlet_id, variant_id, 'adjust', moved - undone, 0, ${new Date(now).toISOString()}::timestamptz
      from sums where moved <> undone
    )
    update ${stockLevels} level set stock = level.stock - sums.undone, held = 0
    from sums where (level.outlet_id, level.variant_id) = (sums.outlet_id, sums.variant_id)`)
}

async function dropJobs(tx: Tx, orderIds: SQL): Promise<void> {
  await tx.execute(sql`
    delete from pgboss.job
    where (data->>'orderId')::int in ${orderIds}
      or (data->>'attemptId')::int in (select id from ${paymentAttempts} where order_id in ${orderIds})
      or (data->>'refundId')::int in (select id from ${refunds} where order_id in ${orderIds})
      or (data->>'bookingId')::int in (select id from ${courierBookings} where order_id in ${orderIds})`)
}
