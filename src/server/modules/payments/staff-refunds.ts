import { formatMoney } from '../../../domain/money.ts'
import type { Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import type { Services } from '../../services.ts'
import type { Doer } from '../activity/record.ts'
import { type Order, requireOrderWithId } from '../orders/find-orders.ts'
import { recordSideStep } from '../orders/record-step.ts'
import { newReference, type Refund } from './records.ts'
import { changeRefund, withTheGateway } from './refunds.ts'

/** Staff have returned the money themselves, by transfer or over the counter. */
export function recordRefundSent(services: Services, given: Refund, staff: Doer): Promise<void> {
  return changeRefund(services, given, async (refund, tx) => {
    if (refund.sentBy === staff.name && (await hasRecordedOne(tx, refund.orderId, staff))) return null
    requireWithStaff(refund)
    await record(tx, 'refund', refund, staff, services.clock())
    return { status: 'refunded', sentBy: staff.name }
  })
}

export function askGatewayAgain(services: Services, given: Refund, staff: Doer): Promise<void> {
  return changeRefund(services, given, async (refund, tx) => {
    requireWithStaff(refund)
    if (refund.gatewayOutcome !== 'refused') {
      throw new ApiError('ORDER_STATE_CONFLICT', {
        en: 'This refund cannot go through the gateway. Send it by hand.',
        id: 'Dana ini tidak bisa dikembalikan lewat gateway. Kirim secara manual.',
      })
    }
    const now = services.clock()
    const order = await record(tx, 'retry_refund', refund, staff, now)
    await services.jobs.enqueue(tx, 'send-refund', { refundId: refund.id }, now)
    // Under its old reference, the gateway would only repeat its old answer.
    const request = { reference: newReference(order), gatewayId: null, retriedAt: new Date(now) }
    return { ...request, status: 'processing', gatewayOutcome: null }
  })
}

async function hasRecordedOne(tx: Tx, orderId: number, staff: Doer): Promise<boolean> {
  const { logs } = await requireOrderWithId(tx, orderId)
  return logs.some(({ event, staffId }) => event === 'refund' && staffId === staff.id)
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
  staff: Doer,
  now: number,
): Promise<Order> {
  const order = await requireOrderWithId(tx, orderId)
  await recordSideStep(tx, { step, order, staff, detail: formatMoney(amount, order.currency) }, now)
  return order
}
