import type { AmountLimits, Bank } from '../../../domain/payments/payment.ts'
import type { OnlineMethod } from '../../../domain/payments/settlement.ts'
import { MINUTE } from '../../../domain/time/zoned-time.ts'

interface Channel extends AmountLimits {
  /** Xendit's `channel_code`. */
  code: string
  /** Null when it can stay open until the order's deadline. */
  lifeMs: number | null
}

const MILLION = 1_000_000
const HALF_HOUR = 30 * MINUTE

function virtualAccount(bankCode: string, minAmount: number, maxAmount: number): Channel {
  return { code: `${bankCode}_VIRTUAL_ACCOUNT`, minAmount, maxAmount, lifeMs: null }
}

const BANK_CHANNELS: Record<Bank, Channel> = {
  MANDIRI: virtualAccount('MANDIRI', 1, 50_000 * MILLION),
  BNI: virtualAccount('BNI', 1, 50_000 * MILLION),
  BRI: virtualAccount('BRI', 1, 50_000 * MILLION),
  PERMATA: virtualAccount('PERMATA', 1, 9_999_999_999),
  BCA: virtualAccount('BCA', 10_000, 50 * MILLION),
  SAHABAT_SAMPOERNA: virtualAccount('BSS', 1, 50_000 * MILLION),
}

/**
 * Where Xendit's pages disagree on a limit, the narrower one is kept. QRIS lasts two days and DANA one, and neither
 * takes an expiry, so they are cancelled at the order's deadline.
 */
const OTHER_CHANNELS: Record<Exclude<OnlineMethod, 'BT'>, Channel> = {
  OQ: { code: 'QRIS', minAmount: 1, maxAmount: 10 * MILLION, lifeMs: null },
  OVO: { code: 'OVO', minAmount: 100, maxAmount: 20 * MILLION, lifeMs: 55_000 },
  DANA: { code: 'DANA', minAmount: 100, maxAmount: 20 * MILLION, lifeMs: null },
  LINKAJA: { code: 'LINKAJA', minAmount: 100, maxAmount: 10 * MILLION, lifeMs: HALF_HOUR },
  ShopeePay: { code: 'SHOPEEPAY', minAmount: 100, maxAmount: 20 * MILLION, lifeMs: HALF_HOUR },
  CC: { code: 'CARDS', minAmount: 5000, maxAmount: 200 * MILLION, lifeMs: HALF_HOUR },
}

/** The sandbox keeps to the same channels, so that a store behaves alike before and after it goes live. */
export function channelOf({ method, bank }: { method: OnlineMethod; bank: Bank | null }): Channel {
  if (method !== 'BT') return OTHER_CHANNELS[method]
  if (!bank) throw new Error('A bank transfer needs a bank')
  return BANK_CHANNELS[bank]
}
