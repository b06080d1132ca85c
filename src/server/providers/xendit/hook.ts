import { is, string, type } from 'superstruct'
import type { ChargeStatus, PaymentNotice, RefundStatus } from '../payments/gateway.ts'
import {
  Payment,
  paymentStatus,
  RefundCallback,
  refundStatus,
  Session,
  sessionStatus,
  xenditId,
} from './replies.ts'

const Callback = type({ event: string(), data: type({ reference_id: xenditId }) })
const Wrapped = type({ data: Callback })

export function parseHook(body: unknown): PaymentNotice | null {
  // Xendit's sample of a refund's callback has the envelope twice.
  const callback = is(body, Wrapped) ? body.data : body
  if (!is(callback, Callback)) return null
  const { event, data } = callback
  // A payment inside a session has the session's reference with a suffix.
  const reference = data.reference_id.replace(/_.*/, '')
  if (event.startsWith('refund.')) {
    const status = refundStatusIn(data)
    return status && { about: 'refund', reference, status }
  }
  const status = chargeStatusIn(event, data)
  return status && { about: 'charge', reference, status }
}

function refundStatusIn(data: unknown): RefundStatus | null {
  if (!is(data, RefundCallback)) return null
  const id = data.refund_id ?? data.id
  return id ? refundStatus(id, data) : null
}

function chargeStatusIn(event: string, data: unknown): ChargeStatus | null {
  if (event === 'payment_request.expiry') return { state: 'expired' }
  if (event.startsWith('payment_session.')) return is(data, Session) ? sessionStatus(data) : null
  if (!event.startsWith('payment.') || !is(data, Payment)) return null
  // The hosted page stays open after a declined card, for the shopper to try another.
  return data.channel_code === 'CARDS' && data.status !== 'SUCCEEDED' ? null : paymentStatus(data)
}
