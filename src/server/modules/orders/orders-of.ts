import { and, asc, inArray, type SQL } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { findOrders, type Order } from './find-orders.ts'
import { UNDER_WAY } from './states.ts'
import { orders } from './tables.ts'

export async function countOrders(db: Db, which: SQL): Promise<number> {
  return db.$count(orders, which)
}

export async function hasOrders(db: Db, which: SQL | undefined): Promise<boolean> {
  return (await db.select({ id: orders.id }).from(orders).where(which).limit(1)).length > 0
}

export function hasOrdersUnderWay(db: Db, which: SQL): Promise<boolean> {
  return hasOrders(db, and(which, inArray(orders.state, UNDER_WAY)))
}

export function oldestOrders(db: Db, which: SQL, page: { limit: number; offset?: number }): Promise<Order[]> {
  return findOrders(db, { where: which, orderBy: [asc(orders.id)], ...page })
}
