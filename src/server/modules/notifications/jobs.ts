import { onlyRow, type Tx } from '../../platform/db/database.ts'
import type { Events, Services } from '../services.ts'
import { pushNewOrder } from './push/push-new-order.ts'
import { sendTrackingLink } from './tracking-link/send-link.ts'

export const MESSAGE_JOBS = {
  'send-tracking-link': { run: sendTrackingLink },
  'push-to-staff': { run: pushNewOrder },
}

declare module '../../platform/jobs/job.ts' {
  interface Jobs extends Readonly<typeof MESSAGE_JOBS> {}
}

interface Ways {
  hasPush: boolean
  hasWhatsApp: boolean
}

export async function queueMessages(
  tx: Tx,
  { jobs }: Services,
  { orderId, outlet, at: now }: Events['orderReachedOutlet'],
): Promise<void> {
  const { hasPush, hasWhatsApp } = await waysToNotify(tx, outlet.storeId)
  if (hasPush) await jobs.enqueue(tx, 'push-to-staff', { orderId }, now)
  if (hasWhatsApp) await jobs.enqueue(tx, 'send-tracking-link', { orderId }, now)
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
