import { lt } from 'drizzle-orm'
import { DAY } from '../../../domain/zoned-time.ts'
import type { Services } from '../../services.ts'
import { oneTimeCodes } from '../codes/tables.ts'
import { courierJobs } from '../couriers/jobs.ts'
import { forgetEndedLogins } from '../customers/logins.ts'
import { keyedWrites } from '../idempotency/tables.ts'
import { registrations } from '../members/tables.ts'
import { acceptIfDue, cancelIfUnanswered, completeIfDue, confirmStepIfDue } from '../orders/timers.ts'
import { paymentJobs } from '../payments/jobs.ts'
import { pushNewOrder } from '../push/push-new-order.ts'
import { attemptCounts } from '../rate-limits/tables.ts'
import { invites, passwordLinks, staffLogins } from '../staff/tables.ts'
import { sendTrackingLink } from '../tracking/send-link.ts'
import { orderBlocks } from '../unpaid-orders/tables.ts'
import { whatsappRecipients } from '../whatsapp/tables.ts'
import type { JobHandlers } from './job-queue.ts'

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
