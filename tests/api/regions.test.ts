import { beforeAll, expect, test } from 'vitest'
import { listCities, listCountries, listStates, listSubdistricts } from '../../src/contract/shop/regions.ts'
import { useServer } from './support/server.ts'
import { names, openShop, type Shop } from './support/shop.ts'

const server = useServer()
let shop: Shop
beforeAll(async () => {
  shop = await openShop(server)
})

test("every country fits one page, Indonesia first, in the shopper's language", async () => {
  const reader = await shop.visitor()
  reader.locale = 'id'
  const { data, meta } = await reader.call(listCountries, { query: { per_page: 240 } })
  expect(meta.last_page).toBe(1)
  expect(data[0]).toEqual({ id: 'ID', name: 'Indonesia' })
  expect(data).toContainEqual({ id: 'SG', name: 'Singapura' })
})

test('a shopper narrows from province to city to district', async () => {
  const states = await shop.call(listStates, {
    query: { country_id: 'ID', sort_column: ['name'], sort_type: ['asc'], per_page: 40 },
  })
  expect(names(states).slice(0, 3)).toEqual(['Aceh', 'Bali', 'Banten'])

  const cities = await shop.call(listCities, {
    query: {
      per_page: 500,
      sort_column: ['id'],
      sort_type: ['desc'],
      search_column: ['state_id'],
      search_operator: ['='],
      search_text: ['34'],
    },
  })
  expect(cities.data.map(({ id }) => id)).toEqual([3471, 3404, 3403, 3402, 3401])

  const districts = await shop.call(listSubdistricts, { query: { city_id: 3404, search_text: ['dep'] } })
  expect(districts.data).toEqual([{ id: 340407, city_id: 3404, name: 'Depok' }])
})

test('the whole country is there, with no stray quotes in a name', async () => {
  const totals = []
  for (const list of [listStates, listCities, listSubdistricts])
    totals.push((await shop.call(list, { query: {} })).meta.total)
  expect(totals).toEqual([38, 514, 7285])
  expect(names(await shop.call(listSubdistricts, { query: { city_id: 3529 } }))).toContain("Ra'as")
})

test('another country or an unknown parent has no regions, and an unknown column is refused', async () => {
  expect((await shop.call(listStates, { query: { country_id: 'SG' } })).data).toEqual([])
  expect((await shop.call(listCities, { query: { state_id: 99 } })).data).toEqual([])
  expect((await shop.refusal(listCities, { query: { sort_column: 'size' } })).tag).toBe('INVALID_REQUEST')
})
