import { and, eq, inArray, isNull, lte, type SQL } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import type { StaffActor } from '../identity/index.ts'
import {
  announceOrder,
  lockOrder,
  orderIdsWhere,
  ordersAtOutlets,
  recordSideStep,
  requireOrderWithId,
} from '../orders/index.ts'
import type { Reversal } from './records.ts'
import { reversals } from './tables.ts'

const MOST_AT_ONCE = 20

/** Oldest first. */
export function unseenReversals(db: Db, outletIds: number[]): Promise<Reversal[]> {
  const theirOrders = orderIdsWhere(db, ordersAtOutlets(outletIds))
  return db
    .select()
    .from(reversals)
    .where(and(isNull(reversals.seenAt), inArray(reversals.orderId, theirOrders)))
    .orderBy(reversals.id)
    .limit(MOST_AT_ONCE)
}

/** Only up to the one that was on their screen, as another may have come since. */
export async function markReversalsSeen(
  tx: Tx,
  staff: StaffActor,
  which: SQL | undefined,
  throughId: number,
  now: number,
): Promise<void> {
  const { id } = await lockOrder(tx, which)
  const seen = await tx
    .update(reversals)
    .set({ seenAt: new Date(now) })
    .where(and(eq(reversals.orderId, id), lte(reversals.id, throughId), isNull(reversals.seenAt)))
    .returning()
  if (seen.length === 0) return
  await recordSideStep(tx, { step: 'see_take_back', order: await requireOrderWithId(tx, id), staff }, now)
  await announceOrder(tx, id)
}
