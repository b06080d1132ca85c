import type { Tx } from '../../platform/db/database.ts'
import { AFRESH } from '../../platform/setup-cache/setup-cache.ts'
import { publish, type Services } from '../services.ts'
import type { Outlet } from '../stores/index.ts'
import { announceOrder } from './announce.ts'

/** An order reaches the outlet when it is placed with cash or paid. From then on the outlet owes an answer. */
export async function reachOutlet(
  tx: Tx,
  services: Services,
  { id: orderId, byStaff }: { id: number; byStaff: boolean },
  answerBy: Date,
  outlet: Outlet,
  now: number,
  setup = AFRESH,
): Promise<void> {
  const { jobs } = services
  await jobs.enqueue(tx, 'cancel-unanswered-order', { orderId }, answerBy.getTime())
  if (outlet.acceptsByItself || byStaff) await jobs.enqueue(tx, 'accept-order', { orderId }, now)
  await publish(tx, services, 'orderReachedOutlet', { orderId, outlet, at: now, setup })
  await announceOrder(tx, orderId)
}
