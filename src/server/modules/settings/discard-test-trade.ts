import { eq, inArray, sql, type SQL } from 'drizzle-orm'
import { ORDER_STATES } from '../../../domain/orders/order-states.ts'
import type { Tx } from '../../platform/db/database.ts'
import { courierBookings } from '../fulfilment/couriers/tables.ts'
import { oneTimeCodes } from '../identity/codes/tables.ts'
import { customers } from '../identity/customers/tables.ts'
import { keyedWrites } from '../identity/idempotency/tables.ts'
import { countAsSold } from '../inventory/follow-order.ts'
import { undoStockOfOrders } from '../inventory/undo-orders.ts'
import { registrations } from '../members/tables.ts'
import { orders } from '../orders/tables.ts'
import { orderBlocks } from '../orders/unpaid/tables.ts'
import { gatewayRefusals } from '../payments/methods/tables.ts'
import { paymentAttempts, refunds } from '../payments/tables.ts'
import { outlets } from '../stores/outlets/tables.ts'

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

  await undoStockOfOrders(tx, orderIds, now)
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

async function dropJobs(tx: Tx, orderIds: SQL): Promise<void> {
  await tx.execute(sql`
    delete from pgboss.job
    where (data->>'orderId')::int in ${orderIds}
      or (data->>'attemptId')::int in (select id from ${paymentAttempts} where order_id in ${orderIds})
      or (data->>'refundId')::int in (select id from ${refunds} where order_id in ${orderIds})
      or (data->>'bookingId')::int in (select id from ${courierBookings} where order_id in ${orderIds})`)
}
