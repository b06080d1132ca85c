import { onlyRow, type Tx } from '../../platform/db/database.ts'
import type { JobQueue } from '../../platform/jobs/job-queue.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'
import { announceOrder } from './announce.ts'

interface Ways {
  hasPush: boolean
  hasWhatsApp: boolean
}

/** An order reaches the outlet when it is placed with cash or paid. From then on the outlet owes an answer. */
export async function reachOutlet(
  tx: Tx,
  jobs: JobQueue,
  orderId: number,
  answerBy: Date,
  outlet: Outlet,
  now: number,
): Promise<void> {
  await jobs.enqueue(tx, 'cancel-unanswered-order', { orderId }, answerBy.getTime())
  if (outlet.acceptsByItself) await jobs.enqueue(tx, 'accept-order', { orderId }, now)
  const { hasPush, hasWhatsApp } = await waysToNotify(tx, outlet.storeId)
  if (hasPush) await jobs.enqueue(tx, 'push-to-staff', { orderId }, now)
  if (hasWhatsApp) await jobs.enqueue(tx, 'send-tracking-link', { orderId }, now)
  await announceOrder(tx, orderId)
}

/** A job that finds nobody to tell costs half as much again as the order did. */
async function waysToNotify(tx: Tx, storeId: number): Promise<Ways> {
  const ways = `select
    exists(
      select from push_subscriptions join staff_logins on token_hash = login_hash join staff on staff.id = staff_id
      where store_id = $1
    ) as "hasPush",
    exists(select from provider_keys where store_id = $1 and provider = 'whatsapp') as "hasWhatsApp"`
  return onlyRow((await tx.executePrepared(ways, [storeId])).rows as Ways[])
}
