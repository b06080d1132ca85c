import { and, eq, lt, type SQL } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import { nestedRows } from '../../platform/db/nested-rows.ts'
import { prepared, type Slots } from '../../platform/db/prepared.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import { outlets } from '../stores/outlets/tables.ts'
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

type Head = { order: OrderRow } & Pick<Order, 'outlet' | 'storeUrlId' | 'lines' | 'logs'>

function selectHeads(db: Db, where: SQL | undefined, maxLines?: number) {
  const isWanted = maxLines ? lt(orderLines.position, maxLines) : undefined
  const { id, urlId, name, address, location, whatsapp, schedule } = outlets
  return db
    .select({
      order: orders,
      storeUrlId: stores.urlId,
      outlet: { id, urlId, name, address, location, whatsapp, schedule },
      lines: nestedRows(orderLines, and(eq(orderLines.orderId, orders.id), isWanted), orderLines.position),
      logs: nestedRows(orderLogs, eq(orderLogs.orderId, orders.id), orderLogs.id),
    })
    .from(orders)
    .innerJoin(outlets, eq(outlets.id, orders.outletId))
    .innerJoin(stores, eq(stores.id, orders.storeId))
    .where(where)
}

const headsWithId = prepared((db, { id }: Slots<{ id: number }>) => selectHeads(db, eq(orders.id, id)))

export async function findOrders(
  db: Db,
  { where, orderBy = [], limit, offset = 0, maxLines }: OrderQuery,
): Promise<Order[]> {
  return (
    await selectHeads(db, where, maxLines)
      .orderBy(...orderBy)
      .limit(limit)
      .offset(offset)
  ).map(toOrder)
}

function toOrder({ order, ...beside }: Head): Order {
  return { ...order, ...beside }
}

/** Somebody else's order gets the same answer as one that does not exist. */
export async function requireOrder(db: Db, where: SQL | undefined): Promise<Order> {
  const [order] = await findOrders(db, { where, limit: 1 })
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  return order
}

/** For an order whose owner has been checked. */
export async function requireOrderWithId(db: Db, id: number): Promise<Order> {
  const [order] = (await headsWithId(db, { id })).map(toOrder)
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  return order
}

/** An order's payments, refunds and bookings change only under its lock, which is always taken first. */
export async function lockOrder(tx: Tx, which: SQL | undefined): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(which).for('no key update')
  if (!order) throw new ApiError('ORDER_NOT_FOUND')
  return order
}

export async function countOrdersOf(db: Db, customerId: number): Promise<number> {
  return db.$count(orders, eq(orders.customerId, customerId))
}
