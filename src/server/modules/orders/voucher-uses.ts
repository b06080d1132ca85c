import { and, count, inArray, ne, sql, type SQL } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { orders } from './tables.ts'

/** A use is an order that holds the voucher and has not been cancelled. `own` are those of `customerId`. */
export async function voucherUses(
  db: Db,
  voucherIds: number[],
  customerId: number | null = null,
): Promise<(voucherId: number) => { all: number; own: number }> {
  if (voucherIds.length === 0) return () => ({ all: 0, own: 0 })
  const own = sql`count(*) filter (where ${orders.customerId} = ${customerId})`.mapWith(Number)
  const counts = await db
    .select({ id: orders.voucherId, all: count(), own })
    .from(orders)
    .where(and(inArray(orders.voucherId, voucherIds), ne(orders.state, 'cancelled')))
    .groupBy(orders.voucherId)
  return (voucherId) => counts.find(({ id }) => id === voucherId) ?? { all: 0, own: 0 }
}

/** A subquery for the id of the last order that held the voucher, or 0. */
export function newestOrderWithVoucher(voucherId: number): SQL<number> {
  return sql`(select coalesce(max(id), 0) from ${orders} where voucher_id = ${voucherId})`
}
