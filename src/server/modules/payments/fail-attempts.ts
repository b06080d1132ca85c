import { and, inArray, type SQL } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import type { JobQueue } from '../../platform/jobs/job-queue.ts'
import { announceOrder } from '../orders/index.ts'
import { chargeOf, OPEN_STATUSES } from './records.ts'
import { type Failure, paymentAttempts } from './tables.ts'

/** Ends those that are still open, here at once and at the gateway by a job. Their order must be locked. */
export async function failAttempts(
  tx: Tx,
  jobs: JobQueue,
  which: SQL | undefined,
  failure: Failure,
  now: number,
): Promise<void> {
  const ended = await tx
    .update(paymentAttempts)
    .set({ status: 'failed', failure })
    .where(and(which, inArray(paymentAttempts.status, OPEN_STATUSES)))
    .returning()
  for (const attempt of ended) {
    if (chargeOf(attempt)) await jobs.enqueue(tx, 'void-payment', { attemptId: attempt.id }, now)
    await announceOrder(tx, attempt.orderId)
  }
}
