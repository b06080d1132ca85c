import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { array, enums, is, number, object, optional, size, string } from 'superstruct'

export const SERVER_KEY = 'server-key-0123'

interface Asked {
  method: string
  path: string
  query: Record<string, string>
  headers: Record<string, unknown>
  body: unknown
}

type Answer = [status: number, body: unknown]

const googleError = (code: number, status: string): Answer => [
  code,
  { error: { code, status, message: `Refused: ${SERVER_KEY}` } },
]

const LatLng = object({ latitude: number(), longitude: number() })
const Waypoints = size(array(object({ waypoint: object({ location: object({ latLng: LatLng }) }) })), 1, 625)
const MatrixRequest = object({
  origins: Waypoints,
  destinations: Waypoints,
  travelMode: enums(['DRIVE', 'TWO_WHEELER']),
})
const AutocompleteRequest = object({
  input: size(string(), 1, 1000),
  includedRegionCodes: array(size(string(), 2)),
  languageCode: string(),
  locationBias: optional(object({ circle: object({ center: LatLng, radius: size(number(), 0, 50_000) }) })),
  sessionToken: optional(size(string(), 1, 36)),
})

const ADDRESS = 'Jl. Kaliurang No. 5, Kec. Depok, Kabupaten Sleman'
const PARTS = [
  ['Kecamatan Depok', 'Kec. Depok', 'administrative_area_level_3'],
  ['Kabupaten Sleman', 'Kabupaten Sleman', 'administrative_area_level_2'],
  ['Daerah Istimewa Yogyakarta', 'Jogja', 'administrative_area_level_1'],
  ['Indonesia', 'ID', 'country'],
  ['55281', '55281', 'postal_code'],
]

function places({ method, path, headers, body }: Asked, overQuota: boolean): Answer {
  if (headers['x-goog-api-key'] !== SERVER_KEY) return googleError(403, 'PERMISSION_DENIED')
  if (overQuota) return googleError(429, 'RESOURCE_EXHAUSTED')
  if (method === 'POST' && path === '/v1/places:autocomplete') {
    if (!is(body, AutocompleteRequest)) return googleError(400, 'INVALID_ARGUMENT')
    const placePrediction = { placeId: 'ChIJ-kaliurang', text: { text: ADDRESS } }
    return [200, /kaliurang/i.test(body.input) ? { suggestions: [{ placePrediction }] } : {}]
  }
  const mask = headers['x-goog-fieldmask']
  if (method !== 'GET' || typeof mask !== 'string') return googleError(400, 'INVALID_ARGUMENT')
  if (path !== '/v1/places/ChIJ-kaliurang') return googleError(404, 'NOT_FOUND')
  const place = {
    formattedAddress: ADDRESS,
    location: { latitude: -7.7713, longitude: 110.3775 },
    addressComponents: PARTS.map(([longText, shortText, type]) => ({ longText, shortText, types: [type] })),
  }
  return [200, Object.fromEntries(Object.entries(place).filter(([field]) => mask.split(',').includes(field)))]
}

function geocoding({ path, query }: Asked, overQuota: boolean): Answer {
  const none = (status: string): Answer => [200, { status, results: [] }]
  if (path !== '/maps/api/geocode/json' || !/^-?[\d.]+,-?[\d.]+$/.test(query.latlng ?? ''))
    return [400, { status: 'INVALID_REQUEST' }]
  if (query.key !== SERVER_KEY) return none('REQUEST_DENIED')
  if (overQuota) return none('OVER_QUERY_LIMIT')
  if (!query.latlng?.startsWith('-7.')) return none('ZERO_RESULTS')
  const result = {
    formatted_address: ADDRESS,
    geometry: { location: { lat: -7.7713, lng: 110.3775 } },
    address_components: PARTS.map(([long_name, short_name, type]) => ({
      long_name,
      short_name,
      types: [type],
    })),
  }
  return [200, { status: 'OK', results: [result] }]
}

/** A road is 4,200 m times the destination's index, and none leads north of the equator. */
function routes({ path, headers, body }: Asked, overQuota: boolean): Answer {
  const inList = ([status, error]: Answer): Answer => [status, [error]]
  if (headers['x-goog-api-key'] !== SERVER_KEY) return inList(googleError(403, 'PERMISSION_DENIED'))
  if (overQuota) return inList(googleError(429, 'RESOURCE_EXHAUSTED'))
  const mask = String(headers['x-goog-fieldmask']).split(',')
  if (
    path !== '/distanceMatrix/v2:computeRouteMatrix' ||
    !mask.includes('status') ||
    !is(body, MatrixRequest)
  )
    return inList(googleError(400, 'INVALID_ARGUMENT'))
  const elements = body.destinations.map(({ waypoint }, index) => {
    const exists = waypoint.location.latLng.latitude < 0
    const element = {
      destinationIndex: index,
      distanceMeters: exists ? 4200 * index : 0,
      condition: exists ? 'ROUTE_EXISTS' : 'ROUTE_NOT_FOUND',
      status: {},
    }
    return Object.fromEntries(
      Object.entries(element).filter(([field, value]) => value && mask.includes(field)),
    )
  })
  return [200, elements.toReversed()]
}

const FEATURES = [
  {
    geometry: { type: 'Point', coordinates: [110.3775, -7.7713] },
    properties: {
      osm_id: 1,
      type: 'house',
      name: 'Warung Kaliurang',
      street: 'Jalan Kaliurang',
      housenumber: '5',
      district: 'Caturtunggal',
      city: 'Depok',
      county: 'Sleman',
      state: 'Daerah Istimewa Yogyakarta',
      postcode: '55281',
      countrycode: 'ID',
    },
  },
  {
    geometry: { type: 'Point', coordinates: [106.8137, -6.2607] },
    properties: {
      osm_id: 2,
      type: 'street',
      name: 'Jalan Kemang Raya',
      locality: 'Mampang Prapatan',
      district: 'Jakarta Selatan',
      city: 'Daerah Khusus Ibukota Jakarta',
      countrycode: 'ID',
    },
  },
]

function photon({ path, query }: Asked, overQuota: boolean): Answer {
  if (overQuota) return [429, { message: 'Too many requests' }]
  const known = { '/api': ['q', 'lat', 'lon', 'limit', 'countrycode'], '/reverse': ['lat', 'lon', 'limit'] }[
    path
  ]
  const isComplete = path === '/api' ? query.q : query.lat && query.lon
  if (!isComplete || Object.keys(query).some((name) => !known?.includes(name)))
    return [400, { message: 'Bad parameters' }]
  const features = FEATURES.filter(({ geometry, properties }) =>
    query.q
      ? properties.name.toLowerCase().includes(query.q.toLowerCase())
      : Math.abs(Number(query.lon) - Number(geometry.coordinates[0])) < 0.5,
  )
  return [200, { type: 'FeatureCollection', features }]
}

const SERVICES: Record<string, typeof photon> = { places, geocoding, routes, photon }

/** Google's three services and Photon on one loopback port, each under its own name. */
export class MapStandIns {
  trouble: 'quota' | 'silence' | 'gateway' | null = null
  readonly asked: Asked[] = []

  readonly #server = createServer((request, response) => {
    void text(request).then((body) => {
      const url = new URL(request.url ?? '', this.url)
      const [, service = '', path = ''] = /^\/(\w+)(.*)$/.exec(url.pathname) ?? []
      const { method = '', headers } = request
      const asked = {
        method,
        path,
        headers,
        query: Object.fromEntries(url.searchParams),
        body: body && JSON.parse(body),
      }
      this.asked.push(asked)
      if (this.trouble === 'silence') return
      if (this.trouble === 'gateway') return void response.writeHead(502).end('<h1>Bad Gateway</h1>')
      const [status, reply] = SERVICES[service]?.(asked, this.trouble === 'quota') ?? [404, {}]
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply))
    })
  })

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return this
  }

  stop(): void {
    this.#server.closeAllConnections()
    this.#server.close()
  }
}
