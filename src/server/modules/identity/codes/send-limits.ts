import { RESEND_GAP_SECONDS } from '../../../../domain/code-channels.ts'
import type { RateLimit } from '../../../platform/rate-limits/rate-limits.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import type { Caller } from '../../stores/index.ts'
import type { CodeUse } from './codes.ts'

const TOO_SOON: Localized = {
  en: 'A code has just been sent. Wait half a minute before asking for another.',
  id: 'Kode baru saja dikirim. Tunggu setengah menit sebelum minta lagi.',
}

const ENOUGH_FOR_TODAY: Localized = {
  en: 'Too many codes have been asked for today. Please try again tomorrow.',
  id: 'Permintaan kode hari ini sudah terlalu banyak. Coba lagi besok.',
}

export function gapBetweenSends({ store }: Caller, purpose: CodeUse['purpose'], phone: string): RateLimit {
  return {
    key: ['code-gap', store.id, purpose, phone],
    max: 1,
    minutes: RESEND_GAP_SECONDS / 60,
    message: TOO_SOON,
  }
}

export function dailyCaps({ store, address }: Caller, phone: string): RateLimit[] {
  return [
    // Half of the phone's allowance, so that one stranger cannot use up a member's.
    { key: ['codes-to-from', store.id, phone, address], max: 10 },
    { key: ['codes-to', store.id, phone], max: 20 },
    // A whole café shares one address.
    { key: ['codes-from', store.id, address], max: 200 },
    // Bounds the store's bill.
    { key: ['codes', store.id], max: 2000 },
  ].map((cap) => ({ ...cap, minutes: 24 * 60, message: ENOUGH_FOR_TODAY }))
}
