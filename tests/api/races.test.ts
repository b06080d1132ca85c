import type { LightMyRequestResponse } from 'fastify'
import { afterEach, expect, test } from 'vitest'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { cancelOrder, listOrders } from '../../src/contract/shop/orders.ts'
import { atOnce } from './support/at-once.ts'
import { outcomeOf } from './support/client.ts'
import { createDatabase, onPostgres } from './support/database.ts'
import { assertInvariants } from './support/invariants.ts'
import { BAYU, openShopWithMembers, RINA, signIn } from './support/members.ts'
import { TestServer, useServer } from './support/server.ts'
import { openShop } from './support/shop.ts'

const server = useServer()
afterEach(() => assertInvariants(server))

async function race(table: string, requests: (() => Promise<LightMyRequestResponse>)[]): Promise<string[]> {
  return (await atOnce(server, table, requests)).map(outcomeOf)
}

const times = <Value>(count: number, value: Value): Value[] => Array.from({ length: count }, () => value)

test('of two members who use a single-use voucher at once, one gets it and the other is told', async () => {
  const vouchers = [{ title: 'Once', code: 'ONCE', amount: 5000, usageLimit: 1 }]
  const shop = await openShopWithMembers(server, { vouchers })
  const items = [await shop.line('Americano')]
  const orders = []
  for (const who of [RINA, BAYU]) {
    const member = await signIn(shop, who)
    const request = await member.checkout(items, 'kemang', { discount_voucher_code: 'ONCE' })
    orders.push(() => member.send(placeOrder, request))
  }

  expect((await race('vouchers', orders)).toSorted()).toEqual(['DISCOUNT_VOUCHER_INVALID', 'ok'])
  expect(await server.query('select total::int from orders where store_id = $1', [shop.store.id])).toEqual([
    { total: 10_000 },
  ])
})

test('points that two of a member’s devices spend at once are spent once', async () => {
  const loyalty = { spendPerPoint: 10_000, pointValue: 100 }
  const shop = await openShop(server, { loyalty, members: [{ ...RINA, points: 40 }] })
  const member = await signIn(shop)
  const checkout = async () => member.checkout([await shop.line('Americano')], 'kemang', { use_points: 1 })
  const orders = [await checkout(), await checkout()].map((request) => () => member.send(placeOrder, request))

  expect((await race('customers', orders)).toSorted()).toEqual(['TOTAL_CHANGED', 'ok'])
})

test('of ten shoppers who order the last unit at once, one gets it', async () => {
  const shop = await openShop(server)
  const items = [await shop.line('Last Slice')]
  const orders = await Promise.all(
    times(10, items).map(async (cart) => {
      const guest = await shop.guest()
      const request = await guest.checkout(cart)
      return () => guest.send(placeOrder, request)
    }),
  )

  expect((await race('stock_levels', orders)).toSorted()).toEqual([...times(9, 'STOCK_NOT_ENOUGH'), 'ok'])
  expect(await shop.product('Last Slice')).toMatchObject({ stock_qty: 1, hold_qty: 1, is_out_stock: 1 })
})

test('one checkout sent five times at once makes one order and one hold', async () => {
  const shop = await openShop(server)
  const guest = await shop.guest()
  const request = await guest.checkout([await shop.line('Croissant')])

  expect(
    await race(
      'stock_levels',
      times(5, () => guest.send(placeOrder, request)),
    ),
  ).toEqual(times(5, 'ok'))
  expect((await guest.call(listOrders, { query: {} })).meta.total).toBe(1)
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 1 })
})

test('carts with the same items in opposite order both go through', async () => {
  const shop = await openShop(server)
  const items = [await shop.line('Croissant'), await shop.line('Kopi Susu', { variant: 'Large' })]
  const [sari, dian] = [await shop.guest(), await shop.guest('Dian')]
  const [forward, backward] = [await sari.checkout(items), await dian.checkout(items.toReversed())]

  const outcomes = await race('stock_levels', [
    () => sari.send(placeOrder, forward),
    () => dian.send(placeOrder, backward),
  ])
  expect(outcomes).toEqual(['ok', 'ok'])
})

test('when the shopper cancels as staff accept, only one of them succeeds', async () => {
  const shop = await openShop(server)
  const [guest, staff] = [await shop.guest(), await shop.staff()]
  const params = { id: (await guest.order([await shop.line('Croissant')])).id }

  const outcomes = await race('orders', [
    () => guest.send(cancelOrder, { params }),
    () => staff.send(moveOrder, { params, body: { event: 'accept' } }),
  ])
  expect([
    ['ok', 'ORDER_STATE_CONFLICT', 0],
    ['ORDER_NOT_CANCELLABLE', 'ok', 1],
  ]).toContainEqual([...outcomes, (await shop.stockOf('Croissant')).held])
})

test('two staff who mark one order ready at once deduct its stock once', async () => {
  const shop = await openShop(server)
  const staff = await shop.staff()
  const { id } = await staff.move(await (await shop.guest()).order([await shop.line('Croissant')]), 'accept')

  const markReady = () => staff.send(moveOrder, { params: { id }, body: { event: 'ready' } })
  expect(await race('orders', [markReady, markReady])).toEqual(['ok', 'ok'])
  expect(await shop.product('Croissant')).toMatchObject({ stock_qty: 4, hold_qty: 0, count_sold_item: 1 })
})

test('the database itself refuses to hold more than there is', async () => {
  await openShop(server)
  await expect(server.query('update stock_levels set held = stock + 1')).rejects.toThrow('stock_covers_holds')
})

test.runIf(onPostgres)(
  'servers that start together on an empty database all come up, with one secret',
  async () => {
    const database = await createDatabase()
    const servers = await Promise.all(times(3, database).map((shared) => new TestServer().start(shared)))
    for (const each of servers) await each.stop()
    await database.drop()
    expect(new Set(servers.map((each) => each.services.secret)).size).toBe(1)
  },
)
