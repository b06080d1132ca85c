import { eq, inArray, type SQL } from 'drizzle-orm'
import type { Db } from '../../db/database.ts'
import { groupBy } from '../../group-by.ts'
import { ApiError } from '../../http/api-error.ts'
import { type Booking, loadBookings } from '../couriers/wire.ts'
import type { Outlet } from '../outlets/outlets.ts'
import { outlets } from '../outlets/tables.ts'
import { loadPayments, type OrderPayments } from '../payments/wire.ts'
import { stores } from '../stores/tables.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

export type OrderRow = typeof orders.$inferSelect
export type OrderLine = typeof orderLines.$inferSelect
export type OrderLog = typeof orderLogs.$inferSelect

export interface Order extends OrderRow {
  outlet: Pick<Outlet, 'id' | 'urlId' | 'name' | 'address' | 'location' | 'whatsapp' | 'schedule'>
  lines: OrderLine[]
  /** Oldest first. */
  logs: OrderLog[]
  payments: OrderPayments
  booking: Booking | undefined
  storeUrlId: string
}

interface OrderQuery {
  where: SQL | undefined
  orderBy?: SQL[]
  limit: number
  offset?: number
}

export async function findOrders(
  db: Db,
  { where, orderBy = [], limit, offset = 0 }: OrderQuery,
): Promise<Order[]> {
  const { id, urlId, name, address, location, whatsapp, schedule } = outlets
  const rows = await db
    .select({
      order: orders,
      storeUrlId: stores.urlId,
      outlet: { id, urlId, name, address, location, whatsapp, schedule },
    })
    .from(orders)
    .innerJoin(outlets, eq(outlets.id, orders.outletId))
    .innerJoin(stores, eq(stores.id, orders.storeId))
    .where(where)
    .orderBy(...orderBy)
    .limit(limit)
    .offset(offset)
  if (rows.length === 0) return []

  const ids = rows.map((row) => row.order.id)
  const lines = await db
    .select()
    .from(orderLines)
    .where(inArray(orderLines.orderId, ids))
    .orderBy(orderLines.position)
  const logs = await db.select().from(orderLogs).where(inArray(orderLogs.orderId, ids)).orderBy(orderLogs.id)
  const linesByOrder = groupBy(lines, (line) => line.orderId)
  const logsByOrder = groupBy(logs, (log) => log.orderId)
  const idsWhere = (has: (order: OrderRow) => unknown): number[] =>
    rows.flatMap(({ order }) => (has(order) ? order.id : []))
  const paymentsOf = await loadPayments(
    db,
    idsWhere((order) => order.paymentDeadline ?? order.paidAt),
  )
  const bookingOf = await loadBookings(
    db,
    idsWhere((order) => order.fulfilment !== 'pick_up'),
  )
  return rows.map(({ order, outlet, storeUrlId }) => ({
    ...order,
    outlet,
    storeUrlId,
    payments: paymentsOf(order.id),
    booking: bookingOf(order.id),
    lines: linesByOrder.get(order.id) ?? [],
    logs: logsByOrder.get(order.id) ?? [],
  }))
}

/** Somebody else's order gets the same answer as one that does not exist. */
export async function requireOrder(db: Db, where: SQL | undefined): Promise<Order> {
  const [order] = await findOrders(db, { where, limit: 1 })
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  return order
}

export async function countOrdersOf(db: Db, customerId: number): Promise<number> {
  return db.$count(orders, eq(orders.customerId, customerId))
}
