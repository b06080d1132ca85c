import { eq } from 'drizzle-orm'
import { onlyRow, type Tx } from '../../db/database.ts'
import { channelOf } from '../../providers/payments/channels.ts'
import type { JobQueue } from '../jobs/job-queue.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { announceOrder } from '../realtime/announce.ts'
import { newReference, type Payment, type Refund } from './records.ts'
import { paymentAttempts, refunds } from './tables.ts'

interface Owed {
  order: OrderRow
  payment: Payment
  reason: Refund['reason']
}

/** The order must be locked. */
export async function openRefund(
  tx: Tx,
  jobs: JobQueue,
  { order, payment, reason }: Owed,
  now: number,
): Promise<void> {
  const status = await firstStatus(tx, payment)
  const { id } = onlyRow(
    await tx
      .insert(refunds)
      .values({
        orderId: order.id,
        paymentId: payment.id,
        reference: newReference(order),
        amount: payment.amount,
        reason,
        status,
        createdAt: new Date(now),
        updatedAt: new Date(now),
      })
      .returning(),
  )
  if (status === 'processing') await jobs.enqueue(tx, 'send-refund', { refundId: id }, now)
  await announceOrder(tx, order.id)
}

/** Cash goes back by hand, and needs no account. */
async function firstStatus(tx: Tx, { attemptId }: Payment): Promise<Refund['status']> {
  if (attemptId === null) return 'due'
  const attempt = onlyRow(await tx.select().from(paymentAttempts).where(eq(paymentAttempts.id, attemptId)))
  return channelOf(attempt).refunds ? 'processing' : 'needs_account'
}
