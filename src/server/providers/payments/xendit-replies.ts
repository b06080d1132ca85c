import {
  array,
  type Infer,
  min,
  nullable,
  number,
  optional,
  pattern,
  string,
  type Struct,
  type,
} from 'superstruct'
import { toMinor } from '../../../domain/money.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { ChargeStatus, Decline, RefundStatus, WayToPay } from './gateway.ts'

/** Ids go into paths and into the database. */
export const xenditId = pattern(string(), /^[\w-]{1,255}$/)
const amount = min(number(), 0)
const currency = pattern(string(), /^[A-Z]{3}$/)
const maybe = <Value, Shape>(struct: Struct<Value, Shape>) => optional(nullable(struct))

export const PaymentRequest = type({
  payment_request_id: xenditId,
  status: string(),
  actions: maybe(array(type({ descriptor: string(), value: string() }))),
  latest_payment_id: maybe(xenditId),
  failure_code: maybe(string()),
})

export const Payment = type({
  payment_id: xenditId,
  payment_request_id: xenditId,
  status: string(),
  request_amount: amount,
  currency,
  channel_code: maybe(string()),
  captures: maybe(array(type({ capture_amount: amount }))),
  failure_code: maybe(string()),
})

export const Session = type({
  status: string(),
  amount,
  currency,
  payment_id: maybe(xenditId),
  payment_request_id: maybe(xenditId),
})

export const NewSession = type({
  payment_session_id: xenditId,
  payment_link_url: pattern(string(), /^https?:/),
})

export const Refund = type({ id: xenditId, status: string() })

const DECLINES: Record<string, Decline> = {
  INSUFFICIENT_BALANCE: 'no_funds',
  ACCOUNT_NOT_ACTIVATED: 'no_wallet',
  INVALID_ACCOUNT_DETAILS: 'no_wallet',
  USER_DID_NOT_AUTHORIZE: 'no_answer',
  USER_DEVICE_UNREACHABLE: 'no_answer',
}

export function wayToPay({ actions }: Infer<typeof PaymentRequest>): WayToPay {
  const value = (descriptor: string): string | undefined =>
    actions?.find((action) => action.descriptor === descriptor)?.value
  return {
    accountNumber: value('VIRTUAL_ACCOUNT_NUMBER'),
    qrString: value('QR_STRING'),
    checkoutUrl: value('WEB_URL') ?? value('DEEPLINK_URL'),
  }
}

/** Requests, payments and sessions share their words for the ways of not being paid. */
export function unpaidStatus(status: string, failureCode?: string | null): ChargeStatus {
  if (status === 'FAILED') return { state: 'failed', decline: DECLINES[failureCode ?? ''] ?? 'declined' }
  return { state: status === 'EXPIRED' || status === 'CANCELED' ? 'expired' : 'pending' }
}

/** What was captured counts, not what was asked: a transfer from another bank may be for any amount. */
export function paymentStatus(payment: Infer<typeof Payment>): ChargeStatus {
  if (payment.status !== 'SUCCEEDED') return unpaidStatus(payment.status, payment.failure_code)
  const { captures, request_amount: asked } = payment
  const received = captures?.length ? sumBy(captures, (capture) => capture.capture_amount) : asked
  return paid(payment.payment_id, payment.payment_request_id, received, payment.currency)
}

/** Without its id a payment could be counted twice, so it waits for the report that has one. */
export function sessionStatus(session: Infer<typeof Session>): ChargeStatus {
  const { status, payment_id: id, payment_request_id: requestId } = session
  return status === 'COMPLETED' && id && requestId
    ? paid(id, requestId, session.amount, session.currency)
    : unpaidStatus(status)
}

export function refundStatus({ id, status }: Infer<typeof Refund>): RefundStatus {
  if (status === 'SUCCEEDED') return { id, state: 'succeeded' }
  return { id, state: status === 'FAILED' || status === 'CANCELLED' ? 'failed' : 'pending' }
}

function paid(id: string, refundHandle: string, major: number, code: string): ChargeStatus {
  return { state: 'paid', money: { id, refundHandle, amount: toMinor(major, code), currency: code } }
}
