import { eq } from 'drizzle-orm'
import { DAY } from '../../../domain/zoned-time.ts'
import { GatewayError, type RefundStatus } from '../../providers/payments/gateway.ts'
import type { Services } from '../../services.ts'
import { askGateway } from './ask-gateway.ts'
import { nextLook } from './deadlines.ts'
import { findAttempt, type Refund } from './records.ts'
import { changeRefund } from './refunds.ts'
import { paymentAttempts, payments, refunds } from './tables.ts'

/** How long a refund is pursued before it is left to staff: until the gateway takes it, and once it has. */
const PATIENCE = { unanswered: DAY, taken: 30 * DAY }

/** Only a clear no hands a refund to staff at once. After a timeout it may have been sent, so it is asked again. */
export async function sendRefund(services: Services, refundId: number): Promise<void> {
  const { db, jobs, clock, log } = services
  const [row] = await db
    .select({ refund: refunds, payment: payments })
    .from(refunds)
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(eq(refunds.id, refundId))
  if (row?.refund.status !== 'processing') return
  const { refund, payment } = row
  const { attemptId, refundHandle, currency } = payment
  const found = attemptId && (await findAttempt(db, eq(paymentAttempts.id, attemptId)))
  if (!found || !refundHandle) throw new Error(`Refund ${refundId} has no payment at a gateway`)

  const { reference, gatewayId, amount } = refund
  const askedAt = refund.retriedAt ?? refund.createdAt
  const request = { reference, refundHandle, amount, currency, isDuplicate: refund.reason === 'duplicate' }
  const answer = await askGateway(services, found, (gateway) =>
    gatewayId ? gateway.readRefund(gatewayId) : gateway.refund(request),
  )
  const status = answer instanceof GatewayError ? null : answer
  if (answer instanceof GatewayError && answer.isRefusal && !gatewayId)
    return leaveToStaff(services, refund, 'refused')
  if (status) await settleRefund(services, refund, status)
  if (status && status.state !== 'pending') return

  const now = clock()
  if (now < askedAt.getTime() + PATIENCE[gatewayId || status ? 'taken' : 'unanswered'])
    return db.transact((tx) => jobs.enqueue(tx, 'send-refund', { refundId }, nextLook(askedAt, now)))
  log.error(
    { reference },
    "A refund's outcome is unknown. Look it up at the gateway before sending it by hand.",
  )
  await leaveToStaff(services, refund, 'unknown')
}

/** The gateway's word, from a callback or a query. A success is final, whatever was thought before. */
export async function settleRefund(
  services: Services,
  refund: Refund,
  { id: gatewayId, state }: RefundStatus,
): Promise<void> {
  if (state === 'failed') return leaveToStaff(services, refund, 'refused')
  await changeRefund(services, refund, ({ status, sentBy, reference, gatewayId: known }) => {
    if (state === 'pending') return known || reference !== refund.reference ? null : { gatewayId }
    if (sentBy) services.log.error({ reference }, 'A refund was sent both by hand and by the gateway.')
    return status === 'refunded' ? null : { gatewayId, status: 'refunded', account: null }
  })
}

/** An answer to an earlier request says nothing of one that staff have made since. */
function leaveToStaff(
  services: Services,
  refund: Refund,
  gatewayOutcome: 'refused' | 'unknown',
): Promise<void> {
  return changeRefund(services, refund, ({ status, reference, account }) =>
    status === 'processing' && reference === refund.reference
      ? { status: account ? 'due' : 'needs_account', gatewayOutcome }
      : null,
  )
}
