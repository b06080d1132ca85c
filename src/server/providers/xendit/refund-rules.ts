import type { Minor } from '../../../domain/money.ts'
import type { OnlineMethod } from '../../../domain/payments/settlement.ts'
import { DAY } from '../../../domain/time/zoned-time.ts'
import type { Received } from '../payments/gateway.ts'

/** How long after a payment Xendit can send it back. It never can for a transfer, or for a one-off OVO payment. */
const REFUND_DAYS: Partial<Record<OnlineMethod, number>> = {
  OQ: 7,
  DANA: 30,
  LINKAJA: 30,
  ShopeePay: 365,
  CC: 365,
}

/** Xendit lists these issuers, but not how it spells them in a payment. Jenius belongs to SMBC, once BTPN. */
const REFUNDING_QRIS_ISSUERS =
  /\b(dana|shopee ?pay|ovo|go-?pay|cimb|permata(bank)?|jenius|smbc|btpn|bsi|syariah indonesia)\b/i

export function gatewayCanRefund(
  { method }: { method: OnlineMethod },
  payment: Received,
  amount: Minor,
  now: number,
): boolean {
  const days = REFUND_DAYS[method]
  const age = now - payment.receivedAt.getTime()
  if (days === undefined || age >= days * DAY) return false
  const isWhole = amount === payment.amount
  if (method === 'LINKAJA') return isWhole
  // Where the issuer was not reported, the gateway's answer decides.
  if (method !== 'OQ' || payment.issuer === null) return true
  if (/\bcimb\b/i.test(payment.issuer) && isWhole && age < DAY) return false
  return REFUNDING_QRIS_ISSUERS.test(payment.issuer)
}
