import type { Point } from '../../../../domain/places/distance.ts'
import { straightLineMetres } from '../../../../domain/places/straight-line.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { countAttempt } from '../../../platform/rate-limits/rate-limits.ts'
import { googleGeocoder } from '../../../providers/google/geocoder.ts'
import { googleRoadMeter } from '../../../providers/google/routes.ts'
import { type Geocoder, MapsFailure } from '../../../providers/maps/provider.ts'
import { photonGeocoder } from '../../../providers/photon/geocoder.ts'
import type { Services } from '../../services.ts'
import { type Caller, readProviderKeys } from '../../stores/index.ts'

export interface Distance {
  metres: number
  /** A straight line, which a road is never shorter than. */
  isEstimate: boolean
}

/** Anybody can have a token, so these alone bound the merchant's bill. A whole café shares one address. */
const LIMITS = {
  perAddress: { max: 800, minutes: 10 },
  perAddressDaily: { max: 2000, minutes: 24 * 60 },
  perStore: { max: 10_000, minutes: 24 * 60 },
}

/** Asks Google when the store has a server key, else Photon. Null when there is neither. */
export async function askGeocoder<Answer>(
  services: Services,
  caller: Caller,
  ask: (geocoder: Geocoder) => Promise<Answer>,
): Promise<Answer | null> {
  const { maps } = services.config
  const key = await serverKeyOf(services, caller)
  const geocoder = key
    ? googleGeocoder(services.config.google_maps, key)
    : maps.photonUrl && photonGeocoder(maps.photonUrl, maps.timeoutMs)
  return geocoder ? callProvider(services, caller, 1, () => ask(geocoder)) : null
}

/** By road where Google can say. A delivery is never held up for want of it. */
export async function distancesFrom(
  services: Services,
  caller: Caller,
  origin: Point,
  destinations: Point[],
): Promise<Distance[]> {
  const key = await serverKeyOf(services, caller)
  let byRoad: (number | null)[] = []
  if (key) {
    const measure = googleRoadMeter(services.config.google_maps, key)
    try {
      // Routes bills each destination.
      byRoad = await callProvider(services, caller, destinations.length, () => measure(origin, destinations))
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
    }
  }
  return destinations.map((destination, index) => {
    const metres = byRoad[index] ?? null
    return { metres: metres ?? straightLineMetres(origin, destination), isEstimate: metres === null }
  })
}

async function serverKeyOf(services: Services, { store }: Caller): Promise<string | undefined> {
  return (await readProviderKeys(services, store.id)).google_maps?.server_key
}

async function callProvider<Answer>(
  services: Services,
  { store: { id: storeId }, address }: Caller,
  cost: number,
  call: () => Promise<Answer>,
): Promise<Answer> {
  for (let unit = 0; unit < cost; unit++) {
    await countAttempt(services, { key: ['maps', storeId, address], ...LIMITS.perAddress })
    await countAttempt(services, { key: ['maps-daily', storeId, address], ...LIMITS.perAddressDaily })
    await countAttempt(services, { key: ['maps-store', storeId], ...LIMITS.perStore })
  }
  try {
    return await call()
  } catch (error) {
    if (!(error instanceof MapsFailure)) throw error
    services.log.warn({ storeId }, error.message)
    throw new ApiError('MAPS_UNAVAILABLE')
  }
}
