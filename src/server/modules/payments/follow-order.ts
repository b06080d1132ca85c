import { and, eq } from 'drizzle-orm'
import type { OrderState } from '../../../domain/order-states.ts'
import { onlyRow, type Tx } from '../../db/database.ts'
import type { JobQueue } from '../jobs/job-queue.ts'
import type { Happening } from '../orders/apply-event.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { isHandedOver } from '../orders/states.ts'
import { failAttempts } from './fail-attempts.ts'
import { openRefund } from './open-refund.ts'
import type { Payment } from './records.ts'
import { paymentAttempts, payments } from './tables.ts'

/** What an order's move means for its money. `order` is locked, and is as it was before the move. */
export async function followWithPayments(
  tx: Tx,
  jobs: JobQueue,
  order: OrderRow,
  state: OrderState,
  { event, at }: Happening,
): Promise<void> {
  if (order.state === 'waiting_for_payment') {
    const failure = event === 'expire' ? 'expired' : 'voided'
    await failAttempts(tx, jobs, eq(paymentAttempts.orderId, order.id), failure, at)
  }
  if (order.total === 0) return
  if (isHandedOver(state) && !order.paidAt) await recordCash(tx, order, new Date(at))
  if (state === 'cancelled' && order.paidAt) {
    const [recorded] = await tx
      .select()
      .from(payments)
      .where(and(eq(payments.orderId, order.id), eq(payments.paysOrder, true)))
    // Cash that was taken before payments were kept has no row yet.
    const payment = recorded ?? (await recordCash(tx, order, order.paidAt))
    await openRefund(tx, jobs, { order, payment, reason: 'cancelled' }, at)
  }
}

async function recordCash(tx: Tx, { id, total, currency }: OrderRow, receivedAt: Date): Promise<Payment> {
  return onlyRow(
    await tx
      .insert(payments)
      .values({ orderId: id, amount: total, currency, paysOrder: true, receivedAt })
      .returning(),
  )
}
