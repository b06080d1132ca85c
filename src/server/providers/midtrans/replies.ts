import {
  array,
  type Infer,
  nullable,
  number,
  optional,
  pattern,
  string,
  type Struct,
  type,
  union,
} from 'superstruct'
import { type Minor, toMinor } from '../../../domain/money.ts'
import type { OnlineMethod } from '../../../domain/payments/settlement.ts'
import { sumBy } from '../../../domain/sum.ts'
import {
  type ChargeStatus,
  GATEWAY_CURRENCY,
  type ListedRefund,
  type Refusal,
  type WayToPay,
} from '../payments/gateway.ts'

/** Ids go into paths and into the database. */
export const midtransId = pattern(string(), /^[\w-]{1,100}$/)
const refundId = union([number(), midtransId])
const amount = pattern(string(), /^\d{1,15}(\.\d+)?$/)
const digits = pattern(string(), /^\d{1,40}$/)
const maybe = <Value, Shape>(struct: Struct<Value, Shape>) => optional(nullable(struct))

const Refund = type({
  refund_chargeback_id: refundId,
  refund_amount: amount,
  refund_key: maybe(string()),
  bank_confirmed_at: maybe(string()),
})

/** The reply to a charge, to a status query and to a cancellation. */
export const Transaction = type({
  transaction_id: midtransId,
  transaction_status: string(),
  fraud_status: maybe(string()),
  gross_amount: amount,
  currency: maybe(pattern(string(), /^[A-Z]{3}$/)),
  issuer: maybe(string()),
  va_numbers: maybe(array(type({ va_number: digits }))),
  permata_va_number: maybe(digits),
  biller_code: maybe(digits),
  bill_key: maybe(digits),
  qr_string: maybe(string()),
  actions: maybe(array(type({ name: string(), url: string() }))),
  /** All that has gone back. */
  refund_amount: maybe(amount),
  refunds: maybe(array(Refund)),
})
export type Transaction = Infer<typeof Transaction>

export const CardPage = type({ token: midtransId, redirect_url: pattern(string(), /^https:/) })
export const CancelledPage = type({ canceled_at: string() })
export const AcceptedRefund = type({
  status_code: pattern(string(), /^200$/),
  refund_chargeback_id: refundId,
})

/** The shopper's browser is sent there, so it must be a web address or a wallet's own scheme. */
const WALLET_LINK = /^(https|(gojek|gopay|shopee)[a-z]*):\/\//
const HOLDS_MONEY = ['settlement', 'partial_refund', 'partial_chargeback']
const UNDONE = ['deny', 'cancel', 'expire', 'failure']
const REFUSALS: Record<string, Refusal['reason']> = {
  400: 'bad_request',
  401: 'bad_key',
  402: 'not_activated',
}

const rupiah = (text: string): Minor => toMinor(Number(text), GATEWAY_CURRENCY)

/** Some of Midtrans's samples write a status in capitals. */
export const statusOf = (transaction: Transaction): string => transaction.transaction_status.toLowerCase()

/** A card that the fraud check has questioned is not yet money: it is voided unless the merchant approves it. */
export function isChallenged(transaction: Transaction): boolean {
  return statusOf(transaction) === 'capture' && transaction.fraud_status?.toLowerCase() === 'challenge'
}

/** Null if the reply lacks what this method is paid with. */
export function wayToPay(method: OnlineMethod, reply: Transaction): WayToPay | null {
  const action = (wanted: string): string => reply.actions?.find(({ name }) => name === wanted)?.url ?? ''
  if (method === 'BT') {
    const { bill_key: key, biller_code: billerCode } = reply
    if (key) return billerCode ? { accountNumber: key, billerCode } : null
    const accountNumber = reply.va_numbers?.[0]?.va_number ?? reply.permata_va_number
    return accountNumber ? { accountNumber } : null
  }
  // Only the path is kept, so that no reply chooses which host this server calls.
  const qrPicture = URL.parse(action('generate-qr-code'))?.pathname
  const code = reply.qr_string ? { qrString: reply.qr_string } : qrPicture ? { qrPicture } : null
  if (method === 'OQ') return code
  const deeplinkUrl = action('deeplink-redirect')
  if (!WALLET_LINK.test(deeplinkUrl)) return null
  return method === 'GoPay' ? code && { ...code, deeplinkUrl } : { checkoutUrl: deeplinkUrl, deeplinkUrl }
}

export function chargeStatus(method: OnlineMethod, transaction: Transaction): ChargeStatus {
  const status = statusOf(transaction)
  const isAccepted = (transaction.fraud_status ?? 'accept').toLowerCase() === 'accept'
  if (HOLDS_MONEY.includes(status) || (status === 'capture' && isAccepted)) {
    const { transaction_id: id, issuer = null, gross_amount: gross } = transaction
    const currency = transaction.currency ?? GATEWAY_CURRENCY
    return { state: 'paid', money: { id, issuer, currency, amount: toMinor(Number(gross), currency) } }
  }
  if (status === 'expire' || status === 'cancel') return { state: 'expired' }
  // The hosted page stays open after a declined card, for the shopper to try another.
  const isDeclined = (status === 'deny' || status === 'failure') && method !== 'CC'
  const isAllReturned = status === 'refund' || status === 'chargeback'
  return isDeclined || isAllReturned ? { state: 'failed', decline: 'declined' } : { state: 'pending' }
}

/** 202 is a denial, and 410 a blocked wallet. Any other no is about the merchant's account. */
export function refusedCharge(code: string): ChargeStatus {
  if (code === '202' || code === '410') return { state: 'failed', decline: 'declined' }
  return { state: 'refused', refusal: { reason: REFUSALS[code] ?? 'other', code } }
}

/** For a transaction that was once paid. A voided card and an undone transfer have no entry, only a status. */
export function returnsOf(transaction: Transaction): ListedRefund[] {
  const status = statusOf(transaction)
  const gross = rupiah(transaction.gross_amount)
  if (UNDONE.includes(status)) return [unlisted(transaction, 'reversal', gross)]

  const isDisputed = status.endsWith('chargeback')
  const listed = (transaction.refunds ?? []).map((refund): ListedRefund => {
    const isChargeback = isDisputed && !refund.refund_key
    return {
      id: String(refund.refund_chargeback_id),
      reference: refund.refund_key ?? null,
      amount: rupiah(refund.refund_amount),
      state: refund.bank_confirmed_at || isChargeback ? 'succeeded' : 'pending',
      cause: isChargeback ? 'chargeback' : 'refund',
    }
  })
  if (!isDisputed) return listed
  // Midtrans does not document where a chargeback's amount is, so it is whatever the entries leave unexplained.
  const returned = status === 'chargeback' ? gross : rupiah(transaction.refund_amount ?? '0')
  const rest = Math.max(0, returned - sumBy(listed, (each) => each.amount))
  const isExplained = rest === 0 && listed.some(({ cause }) => cause === 'chargeback')
  return isExplained ? listed : [...listed, unlisted(transaction, 'chargeback', rest)]
}

function unlisted(
  { transaction_id: id }: Transaction,
  cause: ListedRefund['cause'],
  sum: Minor,
): ListedRefund {
  return { id: `${cause}-${id}`, reference: null, amount: sum, state: 'succeeded', cause }
}
