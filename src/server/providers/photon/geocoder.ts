import { array, type Infer, mask, number, object, optional, string, tuple, type } from 'superstruct'
import { parseAs } from '../../platform/parse-as.ts'
import type { Geocoder, Place } from '../maps/provider.ts'
import { requestJson } from '../maps/request-json.ts'

const MAX_SUGGESTIONS = 5

const word = optional(string())
const FIELDS = {
  name: word,
  street: word,
  housenumber: word,
  locality: word,
  district: word,
  city: word,
  county: word,
  state: word,
  postcode: word,
  countrycode: word,
  /** The layer that the feature itself is on, such as `house` or `city`. */
  type: word,
}

const Feature = type({
  geometry: type({ coordinates: tuple([number(), number()]) }),
  properties: type(FIELDS),
})
type Feature = Infer<typeof Feature>

export function photonGeocoder(baseUrl: string, timeoutMs: number): Geocoder {
  async function find(path: string, query: Record<string, string | number | undefined>): Promise<Feature[]> {
    const reply = type({ features: array(Feature) })
    return (await requestJson({ service: 'Photon', url: baseUrl + path, query, reply, timeoutMs })).features
  }

  return {
    async suggest(q, near) {
      const features = await find('/api', { q, ...near, countrycode: 'ID', limit: MAX_SUGGESTIONS })
      return features.map((feature) => ({ id: toId(feature), description: toPlace(feature).address }))
    },
    place: async (id) => placeIn(id),
    placesAt: async (point) => (await find('/reverse', { ...point, limit: 1 })).map(toPlace),
  }
}

/** Photon cannot look a place up by id, so the id is the place itself. */
function toId({ geometry: { coordinates }, properties }: Feature): string {
  const feature = { geometry: { coordinates }, properties: mask(properties, object(FIELDS)) }
  return Buffer.from(JSON.stringify(feature)).toString('base64url')
}

function placeIn(id: string): Place | null {
  const feature = parseAs(Feature, Buffer.from(id, 'base64url').toString())
  return feature && toPlace(feature)
}

function toPlace({ geometry, properties }: Feature): Place {
  const [lon, lat] = geometry.coordinates
  const { name, housenumber, postcode, countrycode, type: layer = 'house' } = properties
  // A region's own name is in `name`, not under its level.
  const named: Feature['properties'] = { [layer]: name, ...properties }
  const { street, locality, district, city, county, state } = named
  const line = street && housenumber ? `${street} No. ${housenumber}` : street
  // Photon's levels are not Indonesia's. Inside a county its "city" is a district, and Jakarta may have no state.
  const levels: [string, (string | undefined)[]][] = [
    ['street_number', [housenumber]],
    ['route', [street]],
    ['administrative_area_level_3', [county && city !== county ? city : undefined, district, locality]],
    ['administrative_area_level_2', [county, city, state ? undefined : district]],
    ['administrative_area_level_1', [state ?? city]],
    ['country', [countrycode]],
    ['postal_code', [postcode]],
  ]
  return {
    address: [...new Set([name, line, locality, district, city, county, state])].filter(Boolean).join(', '),
    point: { lat, lon },
    parts: levels.flatMap(([level, names]) =>
      names.flatMap((long) => (long ? { long, short: long, types: [level] } : [])),
    ),
  }
}
