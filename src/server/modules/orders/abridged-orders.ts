import { count, inArray } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { findOrders, type Order } from './find-orders.ts'
import { orderLines, orders } from './tables.ts'

/** In the sequence of `ids`, each with its first lines only. */
export async function findAbridgedOrders(db: Db, ids: number[], maxLines: number): Promise<Order[]> {
  const found = await findOrders(db, { where: inArray(orders.id, ids), limit: ids.length, maxLines })
  return found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

export async function countLines(db: Db, ids: number[]): Promise<Map<number, number>> {
  const rows = await db
    .select({ id: orderLines.orderId, lines: count() })
    .from(orderLines)
    .where(inArray(orderLines.orderId, ids))
    .groupBy(orderLines.orderId)
  return new Map(rows.map(({ id, lines }) => [id, lines]))
}
