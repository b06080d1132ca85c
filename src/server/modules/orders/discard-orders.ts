import { and, desc, eq, inArray, notInArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import { dropJobs } from '../../platform/jobs/drop-jobs.ts'
import { publish, type Services } from '../services.ts'
import { type GoingLive, outletIdsOfStore } from '../stores/index.ts'
import type { OrderRow } from './find-orders.ts'
import { orders } from './tables.ts'
import { orderBlocks } from './unpaid/tables.ts'

export interface DiscardedOrders {
  orders: Pick<OrderRow, 'id' | 'state'>[]
  /** The same orders, as a subquery. */
  orderIds: SQL
  at: number
}

export interface TestOrders {
  orders: Pick<OrderRow, 'id' | 'state' | 'billId' | 'paymentMethod' | 'heldStep'>[]
  /** The same orders, as a subquery. */
  orderIds: SQL
}

declare module '../services.ts' {
  interface Events {
    /** They are locked and about to be deleted. Rows that refer to them go by cascade; stock and jobs do not. */
    ordersDiscarding: DiscardedOrders
  }
}

/** Locks are taken as an order's events take them. */
export async function lockTestOrders(tx: Tx, storeId: number): Promise<TestOrders> {
  const ofStore = eq(orders.storeId, storeId)
  const { id, state, billId, paymentMethod, heldStep } = orders
  const locked = await tx
    .select({ id, state, billId, paymentMethod, heldStep })
    .from(orders)
    .where(ofStore)
    // As paying does, a bill before its rounds.
    .orderBy(desc(orders.isBill), orders.id)
    .for('update')
  return { orders: locked, orderIds: sql`(select id from ${orders} where ${ofStore})` }
}

/** The store's orders among `paidIds`. A bill and the rounds that it paid stay or go together. */
export async function ordersToKeep(db: Db, storeId: number, paidIds: SQLWrapper): Promise<GoingLive['kept']> {
  const ofStore = eq(orders.storeId, storeId)
  const payer = sql`coalesce(${orders.billId}, ${orders.id})`
  const paid = db
    .select({ payer })
    .from(orders)
    .where(and(ofStore, inArray(orders.id, paidIds)))
  const rows = await db
    .select({ id: orders.id, customerId: orders.customerId })
    .from(orders)
    .where(and(ofStore, inArray(payer, paid)))
  return {
    orderIds: rows.map(({ id }) => id),
    customerIds: [...new Set(rows.map(({ customerId }) => customerId))],
  }
}

/** They must be locked. A voucher's uses are the orders themselves, so they go too. */
export async function discardOrders(
  tx: Tx,
  services: Services,
  { storeId, at, kept }: GoingLive,
): Promise<void> {
  const isTest = and(eq(orders.storeId, storeId), notInArray(orders.id, kept.orderIds))
  const placed = await tx.select({ id: orders.id, state: orders.state }).from(orders).where(isTest)
  const orderIds = sql`(select id from ${orders} where ${isTest})`

  await publish(tx, services, 'ordersDiscarding', { orders: placed, orderIds, at })
  await dropJobs(tx, 'orderId', orderIds)
  await tx.delete(orders).where(isTest)
  await tx.delete(orderBlocks).where(inArray(orderBlocks.outletId, outletIdsOfStore(storeId)))
}
