import { eq } from 'drizzle-orm'
import { formatMoney } from '../../../domain/money.ts'
import { onlyRow, type Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { JobQueue } from '../../platform/jobs/job-queue.ts'
import type { StaffActor } from '../identity/index.ts'
import { type Order, recordSideStep, requireOrderWithId } from '../orders/index.ts'
import { firstStatus } from './open-refund.ts'
import { newReference, type Refund, type RefundAccount } from './records.ts'
import { accountPaid } from './refund-accounts.ts'
import { changeRefundIn, withTheGateway } from './refunds.ts'
import { payments } from './tables.ts'

/** Staff have returned the money themselves. `named` is the account that they paid, whatever the shopper has given since. */
export function recordRefundSent(
  tx: Tx,
  given: Refund,
  named: RefundAccount | null | undefined,
  staff: StaffActor,
  now: number,
  inCash = false,
): Promise<void> {
  return changeRefundIn(tx, given, now, async (refund) => {
    requireWithStaff(refund)
    const account = accountPaid(refund, inCash ? null : named)
    await record(tx, 'refund', refund, staff, now)
    return { status: 'refunded', sentBy: staff.name, account, inCash }
  })
}

export function askGatewayAgain(
  tx: Tx,
  jobs: JobQueue,
  given: Refund,
  staff: StaffActor,
  now: number,
): Promise<void> {
  return changeRefundIn(tx, given, now, async (refund) => {
    requireWithStaff(refund)
    const payment = onlyRow(await tx.select().from(payments).where(eq(payments.id, refund.paymentId)))
    // The gateway's time limit may have passed since it refused.
    const canGo = (await firstStatus(tx, payment, refund.amount, now)) === 'processing'
    if (refund.gatewayOutcome !== 'refused' || !canGo) {
      throw new ApiError('ORDER_STATE_CONFLICT', {
        en: 'This refund cannot go through the gateway. Send it by hand.',
        id: 'Dana ini tidak bisa dikembalikan lewat gateway. Kirim secara manual.',
      })
    }
    const order = await record(tx, 'retry_refund', refund, staff, now)
    await jobs.enqueue(tx, 'send-refund', { refundId: refund.id }, now)
    // Under its old reference, the gateway would only repeat its old answer.
    const request = { reference: newReference(order), gatewayId: null, retriedAt: new Date(now) }
    return { ...request, status: 'processing', gatewayOutcome: null }
  })
}

function requireWithStaff({ status, sentBy }: Refund): void {
  if (status === 'processing') throw withTheGateway()
  if (status !== 'refunded') return
  throw new ApiError('ORDER_STATE_CONFLICT', {
    en: `This refund has already been sent, by ${sentBy ?? 'the gateway'}. Do not send it again.`,
    id: `Dana ini sudah dikembalikan oleh ${sentBy ?? 'gateway'}. Jangan kirim lagi.`,
  })
}

async function record(
  tx: Tx,
  step: 'refund' | 'retry_refund',
  { orderId, amount }: Refund,
  staff: StaffActor,
  now: number,
): Promise<Order> {
  const order = await requireOrderWithId(tx, orderId)
  await recordSideStep(tx, { step, order, staff, detail: formatMoney(amount, order.currency) }, now)
  return order
}
