import { and, eq, getTableColumns, lt, type SQL } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import { nestedRows } from '../../platform/db/nested-rows.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { outletSummary, type OutletSummary, storeUrlId } from '../stores/index.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

export type OrderRow = typeof orders.$inferSelect
export type OrderLine = typeof orderLines.$inferSelect
export type OrderLog = Omit<typeof orderLogs.$inferSelect, 'id' | 'orderId'>

export interface Order extends OrderRow {
  outlet: OutletSummary
  lines: OrderLine[]
  /** Oldest first. */
  logs: OrderLog[]
  storeUrlId: string
}

interface OrderQuery {
  where: SQL | undefined
  orderBy?: SQL[]
  limit: number
  offset?: number
  /** Loads only the first lines of each order. */
  maxLines?: number
}

export async function findOrders(
  db: Db,
  { where, orderBy = [], limit, offset = 0, maxLines }: OrderQuery,
): Promise<Order[]> {
  const isWanted = maxLines ? lt(orderLines.position, maxLines) : undefined
  return db
    .select({
      ...getTableColumns(orders),
      storeUrlId: storeUrlId(orders.storeId),
      outlet: outletSummary(orders.outletId),
      lines: nestedRows(orderLines, and(eq(orderLines.orderId, orders.id), isWanted), orderLines.position),
      logs: nestedRows(orderLogs, eq(orderLogs.orderId, orders.id), orderLogs.id),
    })
    .from(orders)
    .where(where)
    .orderBy(...orderBy)
    .limit(limit)
    .offset(offset)
}

/** Somebody else's order gets the same answer as one that does not exist. */
export async function requireOrder(db: Db, where: SQL | undefined): Promise<Order> {
  const [order] = await findOrders(db, { where, limit: 1 })
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  return order
}

/** For an order whose owner has been checked. */
export function requireOrderWithId(db: Db, id: number): Promise<Order> {
  return requireOrder(db, eq(orders.id, id))
}

/** An order's payments, refunds and bookings change only under its lock, which is always taken first. */
export async function lockOrder(tx: Tx, which: SQL | undefined): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(which).for('no key update')
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  return order
}
