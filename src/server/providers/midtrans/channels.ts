import { DAY, MINUTE } from '../../../domain/time/zoned-time.ts'
import type { GatewayTerms } from '../payments/gateway.ts'

const MILLION = 1_000_000
const HALF_HOUR = 30 * MINUTE
/** Mandiri and Permata, on rare occasions, undo a transfer within five minutes. */
const undoable = { undoneWithinMs: 6 * MINUTE }

export const CHANNELS: GatewayTerms['channels'] = {
  OQ: { minAmount: 1, maxAmount: 10 * MILLION, lifeMs: null },
  GoPay: { minAmount: 1, maxAmount: 20 * MILLION, lifeMs: HALF_HOUR },
  ShopeePay: { minAmount: 1, maxAmount: 20 * MILLION, lifeMs: HALF_HOUR },
  CC: { minAmount: 10_000, maxAmount: 999_999_999, lifeMs: HALF_HOUR },
  MANDIRI: { minAmount: 1, maxAmount: 50_000 * MILLION, lifeMs: null, ...undoable },
  BNI: { minAmount: 1, maxAmount: null, lifeMs: null },
  BRI: { minAmount: 1, maxAmount: 20_000 * MILLION, lifeMs: null },
  PERMATA: { minAmount: 1, maxAmount: 9_999_999_999, lifeMs: null, ...undoable },
  BCA: { minAmount: 10_000, maxAmount: 20_000 * MILLION, lifeMs: null },
}

/** Midtrans gives no limit for a card, so its answer decides. It never refunds a transfer. */
export const canRefund: GatewayTerms['canRefund'] = ({ method }, payment, amount, now) => {
  const days = (now - payment.receivedAt.getTime()) / DAY
  if (method === 'OQ') return days < (/^go-?pay$/i.test(payment.issuer ?? '') ? 45 : 7)
  if (method === 'GoPay') return days < 45
  if (method === 'ShopeePay') return days < 365 && amount === payment.amount
  return method === 'CC'
}
