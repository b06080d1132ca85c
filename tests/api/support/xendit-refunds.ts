export interface XenditPayment {
  payment_id: string
  payment_request_id: string
  channel_code: string
  created: string
  captures: { capture_amount: number }[]
  payment_details: { issuer_name: string }
}

export interface XenditRefund {
  id: string
  status: string
  reference_id: string
  payment_id: string
  payment_request_id: string
  amount: number
  failure_code?: string
}

const DAY = 86_400_000

/** Xendit's published refund rules, written out again so that a slip in the adapter's shows. */
const VALID_DAYS: Record<string, number> = { QRIS: 7, DANA: 30, LINKAJA: 30, SHOPEEPAY: 365, CARDS: 365 }
const QRIS_ISSUERS = ['DANA', 'ShopeePay', 'OVO', 'GoPay', 'CIMB', 'Permata', 'Jenius', 'BSI']

/** The error with which Xendit turns a refund down, given the payment's earlier ones. */
export function objectionToRefund(
  amount: number,
  payment: XenditPayment,
  earlier: XenditRefund[],
  now: number,
): [status: number, code: string] | undefined {
  const { channel_code: channel, payment_details: details } = payment
  const days = VALID_DAYS[channel]
  const age = now - Date.parse(payment.created)
  const captured = payment.captures[0]!.capture_amount
  if (!days || (channel === 'QRIS' && !QRIS_ISSUERS.includes(details.issuer_name)))
    return [403, 'REFUND_NOT_SUPPORTED']
  if (age > days * DAY) return [403, 'INELIGIBLE_TRANSACTION']
  if (details.issuer_name === 'CIMB' && amount === captured && age < DAY)
    return [403, 'INELIGIBLE_TRANSACTION']
  if (channel === 'LINKAJA' && amount < captured) return [403, 'PARTIAL_REFUND_NOT_SUPPORTED']
  if (earlier.some(({ status }) => status === 'PENDING')) return [400, 'REFUND_IN_PROGRESS']
  const returned = earlier.reduce((sum, each) => sum + (each.status === 'SUCCEEDED' ? each.amount : 0), 0)
  return returned + amount > captured ? [400, 'REFUND_AMOUNT_EXCEEDED'] : undefined
}

/** A reply names a refund's id otherwise than a callback does. */
export function asReply({ id, payment_request_id: _request, ...refund }: XenditRefund): object {
  return { refund_id: id, currency: 'IDR', ...refund }
}
