import { eq } from 'drizzle-orm'
import type { OrderState } from '../../../domain/orders/order-states.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { JobQueue } from '../../platform/jobs/job-queue.ts'
import type { OrderAction } from '../orders/record-event.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { isHandedOver } from '../orders/states.ts'
import { failAttempts } from './fail-attempts.ts'
import { openRefund, paymentOf } from './open-refund.ts'
import { paymentAttempts, payments } from './tables.ts'

/** What an order's move means for its money. `order` is locked, and is as it was before the move. */
export async function followWithPayments(
  tx: Tx,
  jobs: JobQueue,
  order: OrderRow,
  state: OrderState,
  { event, at }: OrderAction,
): Promise<void> {
  if (order.state === 'waiting_for_payment') {
    const failure = event === 'expire' ? 'expired' : 'voided'
    await failAttempts(tx, jobs, eq(paymentAttempts.orderId, order.id), failure, at)
  }
  if (order.total === 0) return
  if (isHandedOver(state) && !order.paidAt) {
    const cash = { amount: order.total, currency: order.currency, receivedAt: new Date(at) }
    await tx.insert(payments).values({ ...cash, orderId: order.id, paysOrder: true })
  }
  if (state === 'cancelled' && order.paidAt) {
    await openRefund(tx, jobs, { order, payment: await paymentOf(tx, order), reason: 'cancelled' }, at)
  }
}
