import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { orders } from './tables.ts'

/** Both customers must be locked. Keys move with their orders, so a checkout that is retried still finds its own. */
export async function moveOrders(tx: Tx, fromCustomerId: number, toCustomerId: number): Promise<void> {
  const moving = eq(orders.customerId, fromCustomerId)
  const keysInUse = tx
    .select({ key: orders.idempotencyKey })
    .from(orders)
    .where(eq(orders.customerId, toCustomerId))
  await tx
    .update(orders)
    .set({ idempotencyKey: sql`gen_random_uuid()` })
    .where(and(moving, inArray(orders.idempotencyKey, keysInUse)))
  await tx.update(orders).set({ customerId: toCustomerId }).where(moving)
}
