import { and, asc, eq, inArray } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { findOrders, type Order } from './find-orders.ts'
import { UNDER_WAY } from './states.ts'
import { orders } from './tables.ts'

/** Says whose id is given. */
type Owner = 'storeId' | 'outletId' | 'customerId'

export async function countOrders(db: Db, owner: Owner, id: number): Promise<number> {
  return db.$count(orders, eq(orders[owner], id))
}

export async function hasOrders(db: Db, owner: Owner, id: number): Promise<boolean> {
  return (await db.select({ id: orders.id }).from(orders).where(eq(orders[owner], id)).limit(1)).length > 0
}

export async function hasOrdersUnderWay(db: Db, owner: Owner, id: number): Promise<boolean> {
  return (await db.$count(orders, and(eq(orders[owner], id), inArray(orders.state, UNDER_WAY)))) > 0
}

export function oldestOrders(
  db: Db,
  owner: Owner,
  id: number,
  page: { limit: number; offset?: number },
): Promise<Order[]> {
  return findOrders(db, { where: eq(orders[owner], id), orderBy: [asc(orders.id)], ...page })
}
