import { MINUTE } from '../../../domain/time/zoned-time.ts'
import type { Channel, ChannelCode } from '../payments/gateway.ts'

/** With Xendit's `channel_code`. */
type CodedChannel = Channel & { code: string }

const MILLION = 1_000_000
const HALF_HOUR = 30 * MINUTE

function virtualAccount(bankCode: string, minAmount: number, maxAmount: number): CodedChannel {
  return { code: `${bankCode}_VIRTUAL_ACCOUNT`, minAmount, maxAmount, lifeMs: null }
}

/**
 * Where Xendit's pages disagree on a limit, the narrower one is kept. QRIS lasts two days and DANA one, and neither
 * takes an expiry, so they are cancelled at the order's deadline.
 */
export const CHANNELS: Partial<Record<ChannelCode, CodedChannel>> = {
  OQ: { code: 'QRIS', minAmount: 1, maxAmount: 10 * MILLION, lifeMs: null },
  OVO: { code: 'OVO', minAmount: 100, maxAmount: 20 * MILLION, lifeMs: 55_000 },
  DANA: { code: 'DANA', minAmount: 100, maxAmount: 20 * MILLION, lifeMs: null },
  LINKAJA: { code: 'LINKAJA', minAmount: 100, maxAmount: 10 * MILLION, lifeMs: HALF_HOUR },
  ShopeePay: { code: 'SHOPEEPAY', minAmount: 100, maxAmount: 20 * MILLION, lifeMs: HALF_HOUR },
  CC: { code: 'CARDS', minAmount: 5000, maxAmount: 200 * MILLION, lifeMs: HALF_HOUR },
  MANDIRI: virtualAccount('MANDIRI', 1, 50_000 * MILLION),
  BNI: virtualAccount('BNI', 1, 50_000 * MILLION),
  BRI: virtualAccount('BRI', 1, 50_000 * MILLION),
  PERMATA: virtualAccount('PERMATA', 1, 9_999_999_999),
  BCA: virtualAccount('BCA', 10_000, 50 * MILLION),
  SAHABAT_SAMPOERNA: virtualAccount('BSS', 1, 50_000 * MILLION),
}
