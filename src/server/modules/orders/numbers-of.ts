import { inArray } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { orders } from './tables.ts'

/** The numbers that shoppers know orders by. */
export async function orderNumbers(db: Db, ids: number[]): Promise<Map<number | null, string>> {
  const rows = await db
    .select({ id: orders.id, number: orders.number })
    .from(orders)
    .where(inArray(orders.id, ids))
  return new Map(rows.map(({ id, number }) => [id, number]))
}
