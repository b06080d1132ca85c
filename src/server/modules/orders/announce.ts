import { eq, sql } from 'drizzle-orm'
import { boolean, type Infer, integer, nullable, optional, string, type } from 'superstruct'
import type { Tx } from '../../platform/db/database.ts'
import { preparedToSend, type Slots } from '../../platform/db/prepared.ts'
import { ANNOUNCEMENTS } from '../../platform/realtime/announcements.ts'
import { parseAs } from '../../platform/parse-as.ts'
import { hasKeys } from '../stores/index.ts'
import { orders } from './tables.ts'

/** It says all that a listener needs, so that a change costs the listeners no query. */
const Announcement = type({
  orderId: integer(),
  storeId: integer(),
  outletId: integer(),
  trackingToken: nullable(string()),
  sittingId: optional(nullable(integer())),
  /** The store has keys for hosted Pusher. */
  hosted: boolean(),
  transactionId: string(),
})
export type Announcement = Infer<typeof Announcement>

const announce = preparedToSend(({ orderId }: Slots<{ orderId: number }>) => {
  const announcement = sql`json_build_object(
    'orderId', id,
    'storeId', store_id,
    'outletId', outlet_id,
    'trackingToken', tracking_token,
    'sittingId', sitting_id,
    'hosted', ${hasKeys(orders.storeId, 'pusher')},
    'transactionId', pg_current_xact_id()::text
  )`
  return sql`select pg_notify(${ANNOUNCEMENTS}, ${announcement}::text) from ${orders} where ${eq(orders.id, orderId)}`
})

/** Heard on commit and never on rollback. The database folds a transaction's repeats into one. */
export function announceOrder(tx: Tx, orderId: number): Promise<void> {
  return announce(tx, { orderId })
}

export function readAnnouncement(payload: string): Announcement | null {
  return parseAs(Announcement, payload)
}
