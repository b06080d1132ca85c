import { DAY } from '../../domain/time/zoned-time.ts'
import { COURIER_JOBS, forgetOldPositions } from '../modules/fulfilment/index.ts'
import { forgetExpiredCredentials } from '../modules/identity/index.ts'
import { foldAllFeeds, forgetOldEvents, WebhookSender } from '../modules/integrations/index.ts'
import { forgetExpiredRegistrations } from '../modules/members/index.ts'
import { MESSAGE_JOBS } from '../modules/notifications/index.ts'
import { forgetExpiredBlocks, ORDER_JOBS } from '../modules/orders/index.ts'
import { forgetExpiredPictures, PAYMENT_JOBS } from '../modules/payments/index.ts'
import { forgetOldDiners } from '../modules/seating/index.ts'
import type { Services } from '../modules/services.ts'
import type { Job, JobHandlers, Jobs } from '../platform/jobs/job.ts'
import { forgetExpiredAttempts } from '../platform/rate-limits/rate-limits.ts'
import { forgetUnusedPictures } from './stores/unused-pictures.ts'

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
  jobs.runBeside(new WebhookSender(services))
}

async function forgetExpired(services: Services): Promise<void> {
  const { db, jobs, clock } = services
  const now = clock()
  await db.transact(async (tx) => {
    await forgetExpiredAttempts(tx, now)
    await forgetExpiredBlocks(tx, now)
    await forgetExpiredCredentials(tx, now)
    await forgetExpiredPictures(tx, now)
    await forgetExpiredRegistrations(tx, now)
    await forgetOldDiners(tx, now)
    await forgetOldEvents(tx, now)
    await forgetOldPositions(tx, now)
    await jobs.enqueue(tx, 'forget-expired', {}, now + DAY)
  })
  await foldAllFeeds(db)
  await forgetUnusedPictures(services)
}
