import { eq, inArray, max } from 'drizzle-orm'
import type { Minor } from '../../../../domain/money.ts'
import { CASH } from '../../../../domain/payments/settlement.ts'
import { onlyRow, type Tx } from '../../../platform/db/database.ts'
import type { JobQueue } from '../../../platform/jobs/job-queue.ts'
import {
  amountDue,
  type AnsweredMoney,
  isHandedOver,
  type OrderMove,
  type OrderRow,
} from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { failAttempts } from '../fail-attempts.ts'
import { openRefund } from '../open-refund.ts'
import type { Payment, Refund } from '../records.ts'
import { paymentAttempts, payments } from '../tables.ts'
import { paymentClaims, receipts } from './tables.ts'

/**
 * Books what staff say has arrived. However many parts an order is paid in, they become one payment once it is paid,
 * so that it is refunded like any other.
 */
export async function bookMoney(tx: Tx, { jobs }: Services, answered: AnsweredMoney): Promise<void> {
  const { order, step, changes, excess } = answered
  const { at, staffId, staffName } = step
  if (changes.claimedAt === null) {
    // The newest is the open one, or else one that was denied before its money showed up.
    const newest = tx
      .select({ id: max(paymentClaims.id) })
      .from(paymentClaims)
      .where(eq(paymentClaims.orderId, order.id))
    await tx
      .update(paymentClaims)
      .set({ status: step.event === 'receive' ? 'received' : 'not_received' })
      .where(inArray(paymentClaims.id, newest))
  }
  if (step.event !== 'receive') return
  const { method, amount } = step
  const receipt = { orderId: order.id, method, amount, staffId, staffName, receivedAt: new Date(at) }
  if (amount > 0) await tx.insert(receipts).values(receipt)
  await failAttempts(tx, jobs, eq(paymentAttempts.orderId, order.id), 'voided', at)
  if (changes.paidAt) await addPayment(tx, order, changes.total ?? order.total, true, at)
  if (excess === 0) return
  const reason = order.state === 'cancelled' ? 'late' : amountDue(order) === 0 ? 'duplicate' : 'excess'
  await giveBack(tx, jobs, { order, amount: excess, reason }, at)
}

/** A part payment is made whole in cash at hand-over, and goes back if the order is cancelled or a gateway pays it. */
export async function followPartPayment(tx: Tx, jobs: JobQueue, move: OrderMove): Promise<void> {
  const { order, state, event, staffId, staffName, at } = move
  if (isHandedOver(state)) {
    const rest = { method: CASH, amount: amountDue(order), receivedAt: new Date(at) } as const
    await tx.insert(receipts).values({ ...rest, orderId: order.id, staffId, staffName })
    await addPayment(tx, order, order.total, true, at)
  } else if (state === 'cancelled' || event === 'pay') {
    const reason = event === 'pay' ? 'duplicate' : 'cancelled'
    await giveBack(tx, jobs, { order, amount: order.partPaid, reason }, at)
  }
}

async function giveBack(
  tx: Tx,
  jobs: JobQueue,
  { order, amount, reason }: { order: OrderRow; amount: Minor; reason: Refund['reason'] },
  now: number,
): Promise<void> {
  await openRefund(tx, jobs, { order, payment: await addPayment(tx, order, amount, false, now), reason }, now)
}

async function addPayment(
  tx: Tx,
  { id: orderId, currency }: OrderRow,
  amount: Minor,
  paysOrder: boolean,
  now: number,
): Promise<Payment> {
  const payment = { orderId, currency, amount, paysOrder, isDirect: true, receivedAt: new Date(now) }
  return onlyRow(await tx.insert(payments).values(payment).returning())
}
