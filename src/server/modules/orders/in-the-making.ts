import { and, desc, eq, exists, gt, inArray, or, sql } from 'drizzle-orm'
import { MINUTE } from '../../../domain/time/zoned-time.ts'
import type { Db } from '../../platform/db/database.ts'
import { isInHand, orderChanges, orderLogs, orders } from './tables.ts'

/** An order that has been in the making for longer was forgotten on the board. */
const FORGOTTEN_AFTER = 12 * 60 * MINUTE
/** A quick order is ready before any device has seen that it was accepted. */
const JUST_READY = 5 * MINUTE
const MAX_ORDERS = 200

/** Accepted for good, and due to be made or just changed or moved, oldest first. A step that can still be undone does not count. */
export async function idsInTheMaking(db: Db, outletId: number, now: number): Promise<number[]> {
  const since = new Date(now - FORGOTTEN_AFTER).toISOString()
  const justNow = new Date(now - JUST_READY)
  const justChanged = db
    .select({ id: orderChanges.orderId })
    .from(orderChanges)
    .where(gt(orderChanges.createdAt, justNow))
  const justMoved = db
    .select({ id: orderLogs.id })
    .from(orderLogs)
    .where(
      and(eq(orderLogs.orderId, orders.id), eq(orderLogs.event, 'move_table'), gt(orderLogs.at, justNow)),
    )
  const rows = await db
    .select({ id: orders.id })
    .from(orders)
    .where(
      and(
        eq(orders.outletId, outletId),
        isInHand(orders),
        or(
          and(eq(orders.state, 'processed'), sql`greatest(${orders.movedAt}, ${orders.startAt}) > ${since}`),
          and(
            inArray(orders.state, ['ready_to_pickup', 'ready_to_serve', 'shipping']),
            or(gt(orders.movedAt, justNow), inArray(orders.id, justChanged), exists(justMoved)),
          ),
        ),
      ),
    )
    .orderBy(desc(orders.id))
    .limit(MAX_ORDERS)
  return rows.map(({ id }) => id).toReversed()
}
