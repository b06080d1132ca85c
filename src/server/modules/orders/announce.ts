import { boolean, type Infer, integer, nullable, string, type } from 'superstruct'
import type { Tx } from '../../platform/db/database.ts'
import { ANNOUNCEMENTS } from '../../platform/realtime/announcements.ts'
import { parseAs } from '../../platform/realtime/parse-as.ts'

/** It says all that a listener needs, so that a change costs the listeners no query. */
const Announcement = type({
  orderId: integer(),
  storeId: integer(),
  outletId: integer(),
  trackingToken: nullable(string()),
  /** The store has keys for hosted Pusher. */
  hosted: boolean(),
  transactionId: string(),
})
export type Announcement = Infer<typeof Announcement>

/** Heard on commit and never on rollback. The database folds a transaction's repeats into one. */
export async function announceOrder(tx: Tx, orderId: number): Promise<void> {
  await tx.executePrepared(
    `select pg_notify($1, json_build_object(
       'orderId', id,
       'storeId', store_id,
       'outletId', outlet_id,
       'trackingToken', tracking_token,
       'hosted', exists(select from provider_keys where store_id = orders.store_id and provider = 'pusher'),
       'transactionId', pg_current_xact_id()::text
     )::text) from orders where id = $2`,
    [ANNOUNCEMENTS, orderId],
  )
}

export function readAnnouncement(payload: string): Announcement | null {
  return parseAs(Announcement, payload)
}
