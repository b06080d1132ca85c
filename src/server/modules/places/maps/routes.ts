import { toFlag } from '../../../../contract/fields.ts'
import {
  geocodePoint,
  getMapSettings,
  getPlace,
  measureDistances,
  suggestPlaces,
} from '../../../../contract/shop/maps.ts'
import { formatKilometres, type Point } from '../../../../domain/places/distance.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { outletsOf, readProviderKeys } from '../../stores/index.ts'
import { askGeocoder, distancesFrom } from './store-maps.ts'
import { toWirePlace } from './wire.ts'

export function mapRoutes(api: Api, services: Services): void {
  const { db, config } = services

  api.shared(getMapSettings, async ({ store }) => {
    const { tiles, photonUrl } = config.maps
    const keys = (await readProviderKeys(services, store.id)).google_maps ?? {}
    return {
      data: {
        google: keys.browser_key ? { browser_key: keys.browser_key, map_id: keys.map_id ?? null } : null,
        tiles: { url: tiles.url, attribution: tiles.attribution, attribution_url: tiles.attributionUrl },
        search: keys.server_key ? ('google' as const) : photonUrl ? ('photon' as const) : null,
      },
    }
  })

  /** Left to itself, Google would favour the places around this server. */
  async function focusOf(storeId: number, { lat, lon }: Partial<Point>): Promise<Point | null> {
    if (lat !== undefined && lon !== undefined) return { lat, lon }
    return (await outletsOf(db, storeId)).find((outlet) => outlet.location)?.location ?? null
  }

  api.shop(suggestPlaces, async ({ store, caller, body }) => {
    const found = await askGeocoder(services, caller, async ({ suggest }) =>
      suggest(body.address, await focusOf(store.id, body), body.session_token),
    )
    return { predictions: (found ?? []).map(({ id, description }) => ({ description, place_id: id })) }
  })

  api.shop(getPlace, async ({ caller, params, query }) => {
    const found = await askGeocoder(services, caller, ({ place }) =>
      place(params.place_id, query.session_token),
    )
    if (!found) throw new ApiError('PLACE_NOT_FOUND')
    return { result: toWirePlace(found) }
  })

  api.shop(geocodePoint, async ({ caller, body: { lat, lon } }) => {
    const found = await askGeocoder(services, caller, ({ placesAt }) => placesAt({ lat, lon }))
    return { results: (found ?? []).map(toWirePlace) }
  })

  api.shop(measureDistances, async ({ caller, body, locale }) => {
    const origin = { lat: body.origin_lat, lon: body.origin_lon }
    const distances = await distancesFrom(services, caller, origin, body.destination)
    const elements = distances.map(({ metres, isEstimate }) => ({
      status: 'OK',
      distance: {
        text: `${isEstimate ? '± ' : ''}${formatKilometres(metres / 1000, locale)}`,
        value: metres,
      },
      is_estimate: toFlag(isEstimate),
    }))
    return { rows: [{ elements }] }
  })
}
