import { and, eq, gt, lte } from 'drizzle-orm'
import { MINUTE } from '../../../domain/zoned-time.ts'
import { ApiError } from '../../http/api-error.ts'
import { type Courier, CourierFailure, type Parcel, type Rate } from '../../providers/couriers/courier.ts'
import type { Services } from '../../services.ts'
import { sha256 } from '../../tokens.ts'
import { countIfAllowed } from '../rate-limits/rate-limits.ts'
import { courierQuotes } from './tables.ts'

interface Asker {
  storeId: number
  ip: string
  /** A recent answer will not do. */
  fresh: boolean
}

const KEEP_MS = 5 * MINUTE

/** Anybody can be a guest, so these alone bound the merchant's bill. */
const LIMITS = {
  perAddress: { max: 60, minutes: 10 },
  perAddressDaily: { max: 500, minutes: 24 * 60 },
  perStore: { max: 10_000, minutes: 24 * 60 },
}

export async function askRates(
  services: Services,
  courier: Courier,
  parcel: Parcel,
  asker: Asker,
): Promise<Rate[]> {
  if (courier.name === 'sandbox') return courier.rates(parcel)
  const { db, clock } = services
  const key = sha256(JSON.stringify([asker.storeId, parcel]))
  const now = new Date(clock())
  if (!asker.fresh) {
    const [kept] = await db
      .select()
      .from(courierQuotes)
      .where(and(eq(courierQuotes.key, key), gt(courierQuotes.expiresAt, now)))
    if (kept?.rates) return kept.rates
  }
  const answer = {
    rates: await callProvider(services, courier, parcel, asker),
    expiresAt: new Date(clock() + KEEP_MS),
  }
  await db.delete(courierQuotes).where(lte(courierQuotes.expiresAt, now))
  await db
    .insert(courierQuotes)
    .values({ key, ...answer })
    .onConflictDoUpdate({ target: courierQuotes.key, set: answer })
  return answer.rates
}

async function callProvider(
  services: Services,
  courier: Courier,
  parcel: Parcel,
  { storeId, ip }: Asker,
): Promise<Rate[]> {
  await countIfAllowed(services, [
    { key: ['rates', storeId, ip], ...LIMITS.perAddress },
    { key: ['rates-daily', storeId, ip], ...LIMITS.perAddressDaily },
    { key: ['rates-store', storeId], ...LIMITS.perStore },
  ])
  try {
    return await courier.rates(parcel)
  } catch (error) {
    if (!(error instanceof CourierFailure)) throw error
    services.log.warn({ storeId }, error.message)
    throw new ApiError('COURIER_UNAVAILABLE')
  }
}
