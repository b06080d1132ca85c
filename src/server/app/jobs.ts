import { lt } from 'drizzle-orm'
import { DAY } from '../../domain/time/zoned-time.ts'
import type { Services } from '../modules/services.ts'
import { oneTimeCodes } from '../modules/identity/codes/tables.ts'
import { courierJobs } from '../modules/fulfilment/couriers/jobs.ts'
import { forgetEndedLogins } from '../modules/identity/customers/logins.ts'
import { keyedWrites } from '../modules/identity/idempotency/tables.ts'
import { registrations } from '../modules/members/tables.ts'
import { acceptIfDue, cancelIfUnanswered, completeIfDue, confirmStepIfDue } from '../modules/orders/timers.ts'
import { paymentJobs } from '../modules/payments/jobs.ts'
import { pushNewOrder } from '../modules/notifications/push/push-new-order.ts'
import { attemptCounts } from '../platform/rate-limits/tables.ts'
import { invites, passwordLinks, staffLogins } from '../modules/identity/staff/tables.ts'
import { sendTrackingLink } from '../modules/notifications/tracking-link/send-link.ts'
import { orderBlocks } from '../modules/orders/unpaid/tables.ts'
import { whatsappRecipients } from '../modules/identity/whatsapp/tables.ts'
import type { JobHandlers } from '../platform/jobs/job-queue.ts'

export function jobHandlers(services: Services): JobHandlers {
  return {
    'confirm-step': ({ orderId }) => confirmStepIfDue(services, orderId),
    'cancel-unanswered-order': ({ orderId }) => cancelIfUnanswered(services, orderId),
    'complete-order': ({ orderId }) => completeIfDue(services, orderId),
    'accept-order': ({ orderId }) => acceptIfDue(services, orderId),
    'send-tracking-link': ({ orderId }) => sendTrackingLink(services, orderId),
    'push-to-staff': ({ orderId }) => pushNewOrder(services, orderId),
    ...paymentJobs(services),
    ...courierJobs(services),
    'forget-expired': () => forgetExpired(services),
  }
}

export async function startJobs(services: Services): Promise<void> {
  const { db, jobs, clock } = services
  await db.transact((tx) => jobs.enqueue(tx, 'forget-expired', {}, clock()))
  await jobs.work(jobHandlers(services))
}

async function forgetExpired({ db, jobs, clock }: Services): Promise<void> {
  const now = clock()
  await db.transact(async (tx) => {
    await forgetEndedLogins(tx, now)
    for (const table of [
      attemptCounts,
      orderBlocks,
      keyedWrites,
      staffLogins,
      invites,
      passwordLinks,
      oneTimeCodes,
      whatsappRecipients,
      registrations,
    ]) {
      await tx.delete(table).where(lt(table.expiresAt, new Date(now)))
    }
    await jobs.enqueue(tx, 'forget-expired', {}, now + DAY)
  })
}
