import { and, arrayContains, eq, or, type SQL } from 'drizzle-orm'
import { normalizeCode } from '../../../../domain/pricing/voucher.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { limitFailures, type RateLimit } from '../../../platform/rate-limits/rate-limits.ts'
import type { Customer } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import type { Caller } from '../../stores/index.ts'
import { vouchers } from './tables.ts'
import { memberIn, type Voucher } from './vouchers.ts'

export interface Asker extends Caller {
  /** Null for a visitor. */
  customer: Customer | null
}

/**
 * Keeps private codes from being tried out. Anybody can become a new guest, so all but members count by their
 * network. Searches count apart, so that many of them cannot block a checkout.
 */
export function codeGuesses({ store, address, customer }: Asker, way: 'search' | 'use' = 'use'): RateLimit {
  const member = memberIn(customer)
  return member
    ? { key: ['voucher-code', way, member.id], max: 60, minutes: 15 }
    : { key: ['voucher-code', way, store.id, address], max: 30, minutes: 15 }
}

/** A public voucher is no secret, so it is found even on a network where somebody has been guessing. */
export async function requireKnown(
  services: Services,
  asker: Asker,
  which: SQL | undefined,
  unknown: ApiError,
): Promise<Voucher> {
  const [voucher] = await services.db
    .select()
    .from(vouchers)
    .where(and(eq(vouchers.storeId, asker.store.id), which))
  if (voucher?.isPublic) return voucher
  return limitFailures(services, [codeGuesses(asker)], async () => {
    if (!voucher) throw unknown
    return voucher
  })
}

/** One that has not been ended. A private one is known only by its code. */
export function knownAs(id?: number | null, code?: string | null): SQL | undefined {
  return and(
    eq(vouchers.ended, false),
    id ? eq(vouchers.id, id) : undefined,
    code ? withCode(code) : eq(vouchers.isPublic, true),
  )
}

export function withCode(typed: string): SQL | undefined {
  const code = normalizeCode(typed)
  return or(eq(vouchers.code, code), arrayContains(vouchers.oldCodes, [code]))
}

/** The voucher that a cart names, by id or code, if this shopper may know of it. */
export async function findChosenVoucher(
  services: Services,
  asker: Asker,
  { id, code }: { id: number | null; code: string | null },
): Promise<number | null> {
  if (!id && !code) return null
  if (!memberIn(asker.customer) && !asker.store.hasGuestVouchers) {
    throw new ApiError('DISCOUNT_VOUCHER_INVALID', {
      en: 'Vouchers are for members. Log in or register to use one.',
      id: 'Voucher khusus untuk member. Masuk atau daftar dulu untuk memakainya.',
    })
  }
  return (await requireKnown(services, asker, knownAs(id, code), new ApiError('DISCOUNT_VOUCHER_INVALID'))).id
}
