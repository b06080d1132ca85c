import type { Tx } from '../../db/database.ts'
import type { JobQueue } from '../jobs/job-queue.ts'
import type { Outlet } from '../outlets/outlets.ts'
import { announceOrder } from '../realtime/announce.ts'
import { answerDeadline } from './deadlines.ts'

/** An order reaches the outlet when it is placed with cash or paid. From then on the outlet owes an answer. */
export async function reachOutlet(
  tx: Tx,
  jobs: JobQueue,
  orderId: number,
  outlet: Outlet,
  now: number,
): Promise<void> {
  await jobs.enqueue(tx, 'cancel-unanswered-order', { orderId }, answerDeadline(outlet, now))
  if (outlet.acceptsByItself) await jobs.enqueue(tx, 'accept-order', { orderId }, now)
  await jobs.enqueue(tx, 'push-to-staff', { orderId }, now)
  await jobs.enqueue(tx, 'send-tracking-link', { orderId }, now)
  await announceOrder(tx, orderId)
}
