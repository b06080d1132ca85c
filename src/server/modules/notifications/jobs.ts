import { inArray, sql } from 'drizzle-orm'
import { onlyRow, type Tx } from '../../platform/db/database.ts'
import { NO_TABLE, prepared, type Slots } from '../../platform/db/prepared.ts'
import { loginHashesAt } from '../identity/index.ts'
import type { Events, Services } from '../services.ts'
import { hasKeys } from '../stores/index.ts'
import { pushNewOrder } from './push/push-new-order.ts'
import { pushSubscriptions } from './tables.ts'
import { pushReversal } from './push/push-reversal.ts'
import { sendTrackingLink } from './tracking-link/send-link.ts'

export const MESSAGE_JOBS = {
  'send-tracking-link': { run: sendTrackingLink },
  'push-to-staff': { run: pushNewOrder },
  'push-reversal': { run: pushReversal },
}

declare module '../../platform/jobs/job.ts' {
  interface Jobs extends Readonly<typeof MESSAGE_JOBS> {}
}

/** A job that finds nobody to tell costs half as much again as the order did. */
const waysToNotify = prepared((db, { storeId }: Slots<{ storeId: number }>) => {
  const isOfStore = inArray(pushSubscriptions.loginHash, loginHashesAt(storeId))
  const hasPush = sql<boolean>`exists(select from ${pushSubscriptions} where ${isOfStore})`
  return db.select({ hasPush, hasWhatsApp: hasKeys(storeId, 'whatsapp') }).from(NO_TABLE)
})

export async function queueStaffPush(
  tx: Tx,
  { jobs }: Services,
  call: Events['paymentClaimed' | 'orderDue'],
): Promise<void> {
  const { hasPush } = onlyRow(await waysToNotify(tx, call))
  if (hasPush) await jobs.enqueue(tx, 'push-to-staff', { orderId: call.orderId }, call.at)
}

export async function queueMessages(
  tx: Tx,
  { jobs }: Services,
  { orderId, outlet, at, setup }: Events['orderReachedOutlet'],
): Promise<void> {
  const { hasPush, hasWhatsApp } = await setup.recall(`ways to notify ${outlet.storeId}`, async () =>
    onlyRow(await waysToNotify(tx, outlet)),
  )
  if (hasPush) await jobs.enqueue(tx, 'push-to-staff', { orderId }, at)
  if (hasWhatsApp) await jobs.enqueue(tx, 'send-tracking-link', { orderId }, at)
}
