import { afterAll, beforeEach, describe, expect, test } from 'vitest'
import {
  geocodePoint,
  getMapSettings,
  getPlace,
  measureDistances,
  suggestPlaces,
} from '../../src/contract/shop/maps.ts'
import { saveProviderKeys } from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { readConfig } from '../../src/server/app/config.ts'
import { MapStandIns, SERVER_KEY } from './support/map-stand-ins.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shopper } from './support/shop.ts'

const standIns = await new MapStandIns().start()
const maps = readConfig({}).maps
const google = {
  timeoutMs: 30_000,
  places: `${standIns.url}/places`,
  geocoding: `${standIns.url}/geocoding`,
  routes: `${standIns.url}/routes`,
}
const server = useServer({ maps, google_maps: google, secret: 'a secret for these tests' })

beforeEach(() => {
  Object.assign(maps, { photonUrl: null, timeoutMs: 30_000 })
  google.timeoutMs = 30_000
  standIns.trouble = null
  standIns.asked.length = 0
})
afterAll(() => standIns.stop())

const SLEMAN = { lat: -7.7713, lon: 110.3775 }
const DEPOK = { country_id: 'ID', state_id: 34, city_id: 3404, subdistrict_id: 340407, postal_code: '55281' }
const ORIGIN = { origin_lat: SLEMAN.lat, origin_lon: SLEMAN.lon }
const NEARBY = { lat: -7.7813, lon: 110.3775 }
const ESTIMATE = { status: 'OK', distance: { text: '± 1.1 km', value: 1112 }, is_estimate: 1 }

async function withGoogle(server_key = SERVER_KEY): Promise<Shopper> {
  const shop = await openShop(server)
  await saveProviderKeys(server.services, shop.store.id, 'google_maps', {
    server_key,
    browser_key: 'public',
    map_id: 'm1',
  })
  return shop.visitor()
}

async function withPhoton(): Promise<Shopper> {
  maps.photonUrl = `${standIns.url}/photon`
  return (await openShop(server)).visitor()
}

async function distances(shopper: Shopper, ...destination: (typeof SLEMAN)[]) {
  return (await shopper.call(measureDistances, { body: { ...ORIGIN, destination } })).rows[0]?.elements
}

test('with no provider, nothing is found and a distance says that it is an estimate', async () => {
  const visitor = await (await openShop(server)).visitor()
  expect((await visitor.call(getMapSettings, {})).data).toMatchObject({
    google: null,
    search: null,
    tiles: { attribution: '© OpenStreetMap contributors' },
  })
  expect(await visitor.call(suggestPlaces, { body: { address: 'Kaliurang' } })).toEqual({ predictions: [] })
  expect(await visitor.call(geocodePoint, { body: SLEMAN })).toEqual({ results: [] })
  expect((await visitor.refusal(getPlace, { params: { place_id: 'x' } })).tag).toBe('PLACE_NOT_FOUND')
  expect(await distances(visitor, NEARBY)).toEqual([ESTIMATE])
  expect(standIns.asked).toEqual([])
})

describe.each([
  ['Google', withGoogle],
  ['Photon', withPhoton],
])('with %s', (_, arrive) => {
  test('a search leads to a place and its regions', async () => {
    const visitor = await arrive()
    const { predictions } = await visitor.call(suggestPlaces, { body: { address: 'kaliurang' } })
    expect(predictions).toEqual([
      { description: expect.stringContaining('Kaliurang No. 5'), place_id: expect.any(String) },
    ])
    const { result } = await visitor.call(getPlace, { params: predictions[0]!, query: {} })
    expect(result).toMatchObject({
      geometry: { location: { lat: SLEMAN.lat, lng: SLEMAN.lon } },
      region: DEPOK,
    })
  })

  test('a pin is named, unless it is in the sea', async () => {
    const visitor = await arrive()
    expect((await visitor.call(geocodePoint, { body: SLEMAN })).results[0]?.region).toEqual(DEPOK)
    expect((await visitor.call(geocodePoint, { body: { lat: -20, lon: 90 } })).results).toEqual([])
  })

  test('an unknown word or id finds nothing', async () => {
    const visitor = await arrive()
    expect((await visitor.call(suggestPlaces, { body: { address: 'zzz' } })).predictions).toEqual([])
    for (const place_id of ['gone', '../places:autocomplete'])
      expect((await visitor.refusal(getPlace, { params: { place_id } })).tag).toBe('PLACE_NOT_FOUND')
  })

  test.each(['quota', 'silence', 'gateway'] as const)(
    'trouble (%s) is a plain refusal or an estimate, and logs no key or location',
    async (trouble) => {
      const visitor = await arrive()
      standIns.trouble = trouble
      if (trouble === 'silence') maps.timeoutMs = google.timeoutMs = 20
      for (const [endpoint, body] of [
        [suggestPlaces, { address: 'Kaliurang' }],
        [geocodePoint, SLEMAN],
      ] as const)
        expect(await visitor.refusal(endpoint, { body })).toMatchObject({
          status: 502,
          tag: 'MAPS_UNAVAILABLE',
        })
      expect(await distances(visitor, NEARBY)).toEqual([ESTIMATE])
      expect(server.logLines.join()).not.toMatch(new RegExp(`${SERVER_KEY}|Kaliurang|110\\.3775`))
    },
  )
})

test("Photon's names for Jakarta, which has no state there, still find the district", async () => {
  const { results } = await (await withPhoton()).call(geocodePoint, { body: { lat: -6.26, lon: 106.81 } })
  expect(results[0]?.region).toMatchObject({ state_id: 31, city_id: 3174, subdistrict_id: 317403 })
})

describe("a store's Google keys", () => {
  test('come before Photon, and only the browser key is given out', async () => {
    await withPhoton()
    const settings = await (await withGoogle()).call(getMapSettings, {})
    expect(settings.data).toMatchObject({ search: 'google', google: { browser_key: 'public', map_id: 'm1' } })
    expect(JSON.stringify(settings)).not.toContain(SERVER_KEY)
  })

  test("search around the shopper's pin, in one billing session", async () => {
    const visitor = await withGoogle()
    await visitor.call(suggestPlaces, { body: { address: 'Kaliurang', ...SLEMAN, session_token: 's-1' } })
    await visitor.call(getPlace, { params: { place_id: 'ChIJ-kaliurang' }, query: { session_token: 's-1' } })
    expect(standIns.asked).toMatchObject([
      {
        body: {
          sessionToken: 's-1',
          locationBias: { circle: { center: { latitude: SLEMAN.lat }, radius: 500 } },
        },
      },
      { query: { sessionToken: 's-1', languageCode: 'id' } },
    ])
  })

  test('measure by road, in the order asked, and estimate where no road leads', async () => {
    expect(await distances(await withGoogle(), SLEMAN, NEARBY, { lat: 1.3, lon: 103.8 })).toMatchObject([
      { distance: { value: 0 }, is_estimate: 0 },
      { distance: { value: 4200, text: '4.2 km' }, is_estimate: 0 },
      { is_estimate: 1 },
    ])
  })

  test('that Google refuses are reported in the log', async () => {
    const visitor = await withGoogle('revoked')
    await visitor.refusal(getPlace, { params: { place_id: 'ChIJ-kaliurang' } })
    await visitor.refusal(geocodePoint, { body: SLEMAN })
    await distances(visitor, NEARBY)
    for (const line of [
      'Places failed: 403 PERMISSION_DENIED',
      'Geocoding failed: 200 REQUEST_DENIED',
      'Routes failed: 403 PERMISSION_DENIED',
    ])
      expect(server.logLines.join()).toContain(line)
  })

  test('cannot be spent without limit, and distances go on as estimates', async () => {
    const visitor = await withGoogle()
    for (let call = 0; call < 32; call++)
      await distances(visitor, ...Array.from({ length: 25 }, () => NEARBY))
    expect((await visitor.refusal(geocodePoint, { body: SLEMAN })).tag).toBe('TOO_MANY_REQUESTS')
    expect(await distances(visitor, NEARBY)).toEqual([ESTIMATE])
    expect(standIns.asked).toHaveLength(32)
    server.passMinutes(10)
    expect((await visitor.call(geocodePoint, { body: SLEMAN })).results).toHaveLength(1)
  })
})

test('a tile or Photon address that cannot work is refused at start', () => {
  expect(() => readConfig({ ETALASE_TILE_URL: 'https://tiles.example/map.png' }).maps).toThrow(
    'ETALASE_TILE_URL',
  )
  expect(() => readConfig({ ETALASE_PHOTON_URL: 'photon' }).maps).toThrow('ETALASE_PHOTON_URL')
  expect(readConfig({ ETALASE_PHOTON_URL: 'http://localhost:2322/api/' }).maps.photonUrl).toBe(
    'http://localhost:2322',
  )
})
