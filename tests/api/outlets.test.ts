import { afterEach, expect, test, vi } from 'vitest'
import { getOutlet, listOutlets, type WireOutlet } from '../../src/contract/shop/outlets.ts'
import { getStore } from '../../src/contract/shop/store.ts'
import type { OutletBlueprint } from '../../src/server/modules/stores/blueprint.ts'
import { everyDay } from './support/cafe.ts'
import { useServer } from './support/server.ts'
import { names, openShop } from './support/shop.ts'

const server = useServer()
afterEach(() => vi.unstubAllEnvs())

async function soleOutlet(outlet: Partial<OutletBlueprint>): Promise<(time?: string) => Promise<WireOutlet>> {
  const outlets = [{ urlId: 'bar', name: 'Bar', ...outlet }]
  const shop = await openShop(server, { outlets, addonGroups: [], products: [], combos: [] })
  return async (time) => {
    if (time) server.setTime(time)
    return (await shop.call(getOutlet, { params: { id: 'bar' }, query: {} })).data
  }
}

test.each(['UTC', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
  "Friday's late shift runs into a Saturday off, on a server in %s",
  async (serverZone) => {
    vi.stubEnv('TZ', serverZone)
    const at = await soleOutlet({
      schedule: { week: [[], [], [], [], [], [{ start: '18:00', end: '02:00' }], []] },
    })

    expect(await at('2025-01-11T00:30:00+07:00')).toMatchObject({
      fstore_status: 'open',
      local_date: '2025-01-11',
      store_closing_date_today: {
        date: '2025-01-10',
        times: [{ fend_time: '02:00', end_date: '2025-01-11' }],
      },
    })
    expect(await at('2025-01-11T01:30:00+07:00')).toMatchObject({
      fstore_status: 'closing',
      store_is_open: 1,
    })
    expect(await at('2025-01-11T02:00:00+07:00')).toMatchObject({
      fstore_status: 'close',
      store_is_open: 0,
      store_open_date_tomorrow: {
        date: '2025-01-17',
        times: [{ fstart_time: '18:00', end_date: '2025-01-18' }],
      },
    })
  },
)

test("hours are on the outlet's own clock", async () => {
  const at = await soleOutlet({ schedule: { timeZone: 'Asia/Jayapura', week: everyDay('08:00', '17:00') } })
  expect(await at('2025-01-10T05:30:00+07:00')).toMatchObject({
    fstore_status: 'opening',
    time_zone_label: 'WIT',
    shop_hours_today: { start_time: '08:00:00', fend_time: '17:00' },
  })
  expect(await at('2025-01-10T15:00:00+07:00')).toMatchObject({ fstore_status: 'close' })
})

test('a holiday is a day off, and names the next opening', async () => {
  const at = await soleOutlet({ schedule: { week: everyDay('08:00', '17:00'), holidays: ['2025-01-10'] } })
  expect(await at()).toMatchObject({
    fstore_status: 'off',
    shop_hours_today: null,
    store_open_date_tomorrow: { date: '2025-01-11' },
  })
})

test('terms keep their formatting and lose everything that could run or load', async () => {
  const at = await soleOutlet({
    termsHtml:
      '<p onclick="x()" style="color:red">No <b>refunds</b></p><script>x()</script><img src="x" onerror="x()"><a href="javascript:x()">More</a>',
  })
  expect((await at()).setting.tnc_store_content).toBe(
    '<p>No <b>refunds</b></p><a target="_blank" rel="noopener noreferrer">More</a>',
  )
})

test("outlets come in the merchant's order, or nearest first for a shopper who shares a location", async () => {
  const shop = await openShop(server)
  const plain = await shop.call(listOutlets, { query: {} })
  expect(plain.data).toMatchObject([
    { name: 'Kemang', location_distance: null, setting: { whatsapp: '+6281234567890' } },
    { name: 'Dago' },
  ])

  shop.locale = 'id'
  const near = await shop.call(listOutlets, { query: { origin_lat: -6.9, origin_lon: 107.61 } })
  expect(near.data).toMatchObject([
    { name: 'Dago', location_distance: { text: '2,2 km', value: 2224 } },
    { name: 'Kemang' },
  ])
  expect(near.data[0]?.working_hours[0]).toMatchObject({ day: 1, day_name: 'Senin' })
})

test('an outlet is found by part of its name, by its url_id or by its number', async () => {
  const shop = await openShop(server)
  const found = await shop.call(listOutlets, { query: { search_column: ['name'], search_text: ['AGO'] } })
  expect(names(found)).toEqual(['Dago'])

  const { data } = await shop.call(getOutlet, { params: { id: String(found.data[0]?.id) }, query: {} })
  expect(data.url_id).toBe('dago')
  expect(await shop.refusal(getOutlet, { params: { id: 'bogor' } })).toMatchObject({
    tag: 'OUTLET_NOT_FOUND',
    message: 'This store has no outlet "bogor".',
  })
})

test('a store names its outlet only when it has just one', async () => {
  const two = await openShop(server)
  const one = await openShop(server, { outlets: [{ urlId: 'dago', name: 'Dago' }] })
  expect((await two.call(getStore, {})).data).toMatchObject({
    outlet_count: 2,
    sole_outlet: null,
    mode: 'test',
  })
  expect((await one.call(getStore, {})).data).toMatchObject({ outlet_count: 1, sole_outlet: 'dago' })
})
