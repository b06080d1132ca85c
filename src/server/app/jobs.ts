import { lt } from 'drizzle-orm'
import { DAY } from '../../domain/time/zoned-time.ts'
import { COURIER_JOBS } from '../modules/fulfilment/couriers/jobs.ts'
import { oneTimeCodes } from '../modules/identity/codes/tables.ts'
import { forgetEndedLogins } from '../modules/identity/customers/logins.ts'
import { keyedWrites } from '../modules/identity/idempotency/tables.ts'
import { invites, passwordLinks, staffLogins } from '../modules/identity/staff/tables.ts'
import { whatsappRecipients } from '../modules/identity/whatsapp/tables.ts'
import { registrations } from '../modules/members/tables.ts'
import { MESSAGE_JOBS } from '../modules/notifications/jobs.ts'
import { ORDER_JOBS } from '../modules/orders/timers.ts'
import { orderBlocks } from '../modules/orders/unpaid/tables.ts'
import { PAYMENT_JOBS } from '../modules/payments/jobs.ts'
import type { Services } from '../modules/services.ts'
import type { Job, JobHandlers, Jobs } from '../platform/jobs/job.ts'
import { attemptCounts } from '../platform/rate-limits/tables.ts'

const UPKEEP_JOBS = { 'forget-expired': { run: forgetExpired, single: true } }

declare module '../platform/jobs/job.ts' {
  interface Jobs extends Readonly<typeof UPKEEP_JOBS> {}
}

export const JOBS: Jobs = { ...ORDER_JOBS, ...MESSAGE_JOBS, ...PAYMENT_JOBS, ...COURIER_JOBS, ...UPKEEP_JOBS }

export function jobHandlers(services: Services): JobHandlers {
  const jobs: [string, Job<Services, never>][] = Object.entries(JOBS)
  return Object.fromEntries(
    jobs.map(([name, { run }]) => [name, (payload: never) => run(services, payload)]),
  ) as JobHandlers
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
