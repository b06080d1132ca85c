import { eq } from 'drizzle-orm'
import { nextState, type OrderEvent } from '../../../domain/order-states.ts'
import { startsWorkAt } from '../../../domain/ready-time.ts'
import type { Services } from '../../services.ts'
import type { Outlet } from '../outlets/outlets.ts'
import { outlets } from '../outlets/tables.ts'
import { applyEvent } from './apply-event.ts'
import { answerDeadline, COMPLETE_AFTER } from './deadlines.ts'
import type { OrderRow } from './find-orders.ts'
import { factsOf } from './states.ts'
import { orders } from './tables.ts'

interface Timer {
  job: 'accept-order' | 'cancel-unanswered-order' | 'complete-order'
  event: OrderEvent
  /** Null if it is not to happen after all. */
  dueAt: (outlet: Outlet, since: number, now: number, order: OrderRow) => number | null
}

export function cancelIfUnanswered(services: Services, orderId: number): Promise<void> {
  return runTimer(services, orderId, {
    job: 'cancel-unanswered-order',
    event: 'go_unanswered',
    dueAt: answerDeadline,
  })
}

export function acceptIfOpen(services: Services, orderId: number): Promise<void> {
  const dueAt: Timer['dueAt'] = (outlet, _since, now, { suspect, paidAt }) =>
    outlet.acceptsByItself && (paidAt || !suspect) ? startsWorkAt(outlet.schedule, now) : null
  return runTimer(services, orderId, { job: 'accept-order', event: 'accept', dueAt })
}

export function completeIfDue(services: Services, orderId: number): Promise<void> {
  const dueAt: Timer['dueAt'] = (_outlet, since) => since + COMPLETE_AFTER
  return runTimer(services, orderId, { job: 'complete-order', event: 'complete', dueAt })
}

/** The deadline is worked out afresh, since the outlet's hours may have changed while the job waited. */
function runTimer(
  { db, jobs, clock }: Services,
  orderId: number,
  { job, event, dueAt }: Timer,
): Promise<void> {
  const which = eq(orders.id, orderId)
  return db.transact(async (tx) => {
    const [found] = await tx
      .select()
      .from(orders)
      .innerJoin(outlets, eq(outlets.id, orders.outletId))
      .where(which)
    if (!found || !nextState(factsOf(found.orders), event, 'system')) return
    const now = clock()
    const deadline = dueAt(found.outlets, found.orders.movedAt.getTime(), now, found.orders)
    if (deadline === null) return
    if (now < deadline) await jobs.enqueue(tx, job, { orderId }, deadline)
    else await applyEvent(tx, jobs, which, { event, actor: 'system', at: now })
  })
}
