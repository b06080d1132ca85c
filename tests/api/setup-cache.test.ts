import pg from 'pg'
import { expect, test, vi } from 'vitest'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { readSetupMark, SetupCache } from '../../src/server/platform/setup-cache/setup-cache.ts'
import { onPostgres } from './support/database.ts'
import { useServer } from './support/server.ts'
import { openShop } from './support/shop.ts'

const server = useServer()
const mark = () => readSetupMark(server.services.db)

const OF_OUTLETS = 'outlet_id in (select id from outlets where store_id = $1)'

test.each([
  ['a price', `update variant_offers set price = price + 1000 where ${OF_OUTLETS}`, 'TOTAL_CHANGED'],
  [
    'a dish marked sold out',
    `update variant_offers set sold_out = true where ${OF_OUTLETS}`,
    'STOCK_NOT_ENOUGH',
  ],
  ['a hidden dish', 'update products set published = false where store_id = $1', 'CART_INVALID'],
  [
    'a dish hidden as it sells',
    'update products set published = false, sold_count = sold_count + 1 where store_id = $1',
    'CART_INVALID',
  ],
  [
    'a pause',
    `update outlets set schedule = schedule || '{"paused":true}' where store_id = $1`,
    'OUTLET_CLOSED',
  ],
  ['a suspension', 'update stores set suspended_at = now() where id = $1', 'STORE_SUSPENDED'],
])('%s counts for the very next order, whoever wrote it', async (_, change, code) => {
  const shop = await openShop(server)
  const shopper = await shop.guest()
  const request = await shopper.checkout([await shop.line('Croissant')])
  await server.query(change, [shop.store.id])
  await expect(shopper.call(placeOrder, request)).rejects.toThrow(code)
})

test('selling leaves the mark as it is', async () => {
  const shop = await openShop(server)
  const [shopper, staff] = [await shop.guest(), await shop.staff()]
  const before = await mark()
  const order = await shopper.order([await shop.line('Croissant')])
  await staff.move(order, 'accept', 'ready', 'hand_over')
  await server.runJobsAfter(1)
  expect(
    await server.query('select from products where store_id = $1 and sold_count > 0', [shop.store.id]),
  ).not.toEqual([])
  expect(await mark()).toBe(before)
})

test.runIf(onPostgres)(
  'edits do not wait for each other, and each renews the mark as it commits',
  async () => {
    const [first, second] = [await openShop(server), await openShop(server)]
    const rename = "update stores set name = 'Baru' where id = $1"
    const marks = [await mark()]
    await server.services.db.transact(async (tx) => {
      await tx.executeSql(rename, [first.store.id])
      expect(await mark()).toBe(marks[0])
      await server.query(rename, [second.store.id])
      marks.push(await mark())
    })
    expect(new Set([...marks, await mark()]).size).toBe(3)
  },
)

test.runIf(onPostgres)('every table that a remembered query reads renews the mark', async () => {
  const sent = vi.spyOn(pg.Client.prototype, 'query')
  await server.restart()
  const shop = await openShop(server)
  await server.query(`delete from stock_movements where ${OF_OUTLETS}`, [shop.store.id])
  await server.query(`delete from stock_levels where ${OF_OUTLETS}`, [shop.store.id])
  const shopper = await shop.guest()
  const combo = await shop.comboLine('Breakfast', ['Kopi Susu (Large)', 'Croissant'])
  const items = [combo, await shop.line('Croissant')]
  async function statementsOfAnOrder(): Promise<string[]> {
    sent.mockClear()
    await shopper.order(items)
    return sent.mock.calls.map(([query]) => (query as { text?: string }).text ?? '')
  }
  await server.query('update stores set name = name where id = $1', [shop.store.id])
  const cold = await statementsOfAnOrder()
  const warm = await statementsOfAnOrder()
  const remembered = cold.filter((text) => !warm.includes(text)).join(' ')

  const tables = (await server.query(
    `select tablename as name, exists(select from pg_trigger where tgrelid = tablename::regclass and tgname = 'setup') as renews
     from pg_tables where schemaname = 'public' order by name`,
  )) as { name: string; renews: boolean }[]
  const read = tables.filter(({ name }) => new RegExp(`(from|join) "?${name}\\b`).test(remembered))
  expect(read.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['stores', 'outlets', 'products', 'combos']),
  )
  // These only lead from a store to its push subscriptions, which go when they do.
  expect(read.filter(({ renews }) => !renews).map(({ name }) => name)).toEqual(['staff', 'staff_logins'])
})

test('what is remembered cannot be changed, and is not given under another mark', async () => {
  const cache = new SetupCache()
  const outlet = await cache.at('old').recall('outlet', async () => ({ holidays: ['2025-01-01'] }))
  expect(() => outlet.holidays.pop()).toThrow(TypeError)
  expect(await cache.at('old').recall('outlet', async () => ({}))).toBe(outlet)
  expect(await cache.at('new').recall('outlet', async () => ({}))).toEqual({})
})
