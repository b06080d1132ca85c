import crypto from 'node:crypto'
import { syncBuiltinESMExports } from 'node:module'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { calculateOrder, placeOrder, type WireCartLine } from '../../src/contract/shop/checkout.ts'
import { cancelOrder, listOrders } from '../../src/contract/shop/orders.ts'
import { drawIdentity } from '../../src/server/modules/orders/index.ts'
import { CAFE, everyDay } from './support/cafe.ts'
import type { Refusal } from './support/client.ts'
import { onPostgres } from './support/database.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'

const server = useServer()
afterEach(() => assertInvariants(server))

async function refusalOf(shop: Shop, items: WireCartLine[], locale = 'en'): Promise<Refusal> {
  const visitor = Object.assign(await shop.visitor(), { locale })
  return visitor.refusal(calculateOrder, { query: { url_id: 'kemang' }, body: { items } })
}

describe('the price', () => {
  test("adds the outlet's service charge and tax, and the order costs what was quoted", async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const items = [await shop.line('Croissant')]

    const { data } = await guest.call(calculateOrder, { query: { url_id: 'dago' }, body: { items } })
    expect(data).toMatchObject({
      subtotal: 18_500,
      service_charge_amount: 925,
      tax: 2137,
      ftotal: 'Rp 21.562',
    })
    expect(await guest.order(items, 'dago')).toMatchObject({ tax_amount: 2137, total_amount: 21_562 })
  })

  test('includes add-ons, and ignores any price that is sent with a line', async () => {
    const shop = await openShop(server)
    const line = await shop.line('Kopi Susu', { variant: 'Large', addons: ['Jelly'], qty: 2 })
    const tampered = {
      ...line,
      price: 1,
      sell_price: 1,
      sub_total: 2,
      addons: line.addons?.map((each) => ({ ...each, price: 0 })),
    }

    expect(await (await shop.guest()).order([tampered])).toMatchObject({
      total_amount: 58_000,
      items: [{ price: 29_000, item_variant_name: 'Large', addon: [{ name: 'Jelly', price: 3000 }] }],
    })
  })

  test('that the shopper saw must be the real one, or nothing is ordered', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Croissant')])

    expect(
      await guest.refusal(placeOrder, { ...request, body: { ...request.body, total: 1 } }),
    ).toMatchObject({
      tag: 'TOTAL_CHANGED',
      message: 'The total is now Rp 18.500. Please check it and order again.',
      data: { total: 18_500 },
    })
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })
    expect((await guest.call(placeOrder, request)).data.total_amount).toBe(18_500)
  })
})

describe('a faulty cart', () => {
  test("cannot bring another outlet's add-on", async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const line = await shop.line('Kopi Susu', { variant: 'Regular', addons: ['Oat milk'], at: 'dago' })
    const madeAtDago = await guest.checkout([line], 'dago')

    expect(await guest.refusal(placeOrder, { ...madeAtDago, query: { url_id: 'kemang' } })).toMatchObject({
      tag: 'CART_INVALID',
      message: 'An add-on chosen for Kopi Susu is not available at this outlet.',
    })
  })

  test('is told about every faulty line, by its place', async () => {
    const [shop, other] = [await openShop(server), await openShop(server)]
    const refusal = await refusalOf(shop, [
      await shop.line('Americano'),
      await shop.line('Kopi Susu'),
      await shop.line('Teh Tarik'),
      await shop.line('Teh Tarik', { addons: ['Normal', 'Less'] }),
      await shop.line('Party Donut', { qty: 2 }),
      await shop.line('Sold Out Bun'),
      await other.line('Americano'),
      await shop.comboLine('Breakfast', ['Americano']),
      await shop.comboLine('Breakfast', ['Secret Brew', 'Croissant']),
    ])
    const reasons = [
      'select_variant_first',
      'addon_min',
      'addon_max',
      'qty_min',
      'stock_is_not_enough',
      'not_available',
      'combo_incomplete',
      'not_published',
    ]
    expect(refusal).toMatchObject({
      tag: 'CART_INVALID',
      data: { lines: reasons.map((reason, index) => ({ index: index + 1, reason })) },
    })
  })

  test('hears how many are left, in its own language', async () => {
    const shop = await openShop(server)
    const items = [await shop.line('Kopi Susu', { variant: 'Large', qty: 4 })]
    expect(await refusalOf(shop, items)).toMatchObject({
      status: 409,
      tag: 'STOCK_NOT_ENOUGH',
      message: 'Stock of Kopi Susu (Large) is not enough: only 3 left.',
      data: { lines: [{ index: 0, left: 3 }] },
    })
    expect((await refusalOf(shop, items, 'id')).message).toBe(
      'Stok Kopi Susu (Large) tidak cukup, tinggal 3.',
    )
  })

  test('cannot pass a limit by spreading over lines and combos', async () => {
    const shop = await openShop(server)
    const donuts = await shop.line('Party Donut', { qty: 4 })
    const breakfasts = await shop.comboLine('Breakfast', ['Americano', 'Croissant'], 2)

    expect((await refusalOf(shop, [donuts, { ...donuts, note: 'more' }])).message).toBe(
      'The maximum purchase of Party Donut is 6.',
    )
    expect((await refusalOf(shop, [breakfasts, await shop.line('Croissant', { qty: 2 })])).tag).toBe(
      'STOCK_NOT_ENOUGH',
    )
  })
})

describe('placing', () => {
  test("holds the stock of a combo's chosen parts", async () => {
    const shop = await openShop(server)
    const combo = await shop.comboLine('Breakfast', ['Kopi Susu (Large)', 'Croissant'], 2)
    const order = await (await shop.guest()).order([combo, await shop.line('Croissant')])

    expect(order.items[0]?.item_product_combo).toMatchObject([
      { name: 'Kopi Susu (Large)' },
      { name: 'Croissant', qty: 2 },
    ])
    expect(await shop.product('Croissant')).toMatchObject({ hold_qty: 5, is_out_stock: 1 })
    expect(await shop.stockOf('Kopi Susu')).toEqual({ stock: 3, held: 2 })
  })

  test('again after a lost reply returns the same order, though stock has run out and the outlet has closed', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Last Slice')], 'dago')
    const first = await guest.call(placeOrder, request)
    await server.query(`update outlets set schedule = schedule || '{"paused": true}' where store_id = $1`, [
      shop.store.id,
    ])

    expect(await guest.call(placeOrder, request)).toEqual(first)
    expect((await guest.call(listOrders, { query: {} })).meta.total).toBe(1)
    expect(await shop.stockOf('Last Slice', 'dago')).toEqual({ stock: 1, held: 1 })
  })

  test('keeps the language in which it was placed', async () => {
    const shop = await openShop(server)
    for (const locale of ['en', 'id']) {
      const { id } = await Object.assign(await shop.guest(), { locale }).order([await shop.line('Americano')])
      expect(await server.query('select locale from orders where id = $1', [id])).toEqual([{ locale }])
    }
  })

  test("refuses a spent key with another cart, and keeps customers' keys apart", async () => {
    const shop = await openShop(server)
    const [sari, dian] = [await shop.guest(), await shop.guest('Dian')]
    const request = await sari.checkout([await shop.line('Americano')])
    const { data: order } = await sari.call(placeOrder, request)

    const changed = { ...(await sari.checkout([await shop.line('Croissant')])), headers: request.headers }
    expect(await sari.refusal(placeOrder, changed)).toMatchObject({
      tag: 'IDEMPOTENCY_KEY_REUSED',
      data: { order_id: order.id },
    })
    expect((await dian.call(placeOrder, request)).data.customer_name).toBe('Dian')
  })

  test('a minute after closing is refused, with the next opening', async () => {
    server.setTime('2025-01-10T21:58:00+07:00')
    const shop = await openShop(server)
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Americano')], 'dago')
    server.passMinutes(3)

    expect(await guest.refusal(placeOrder, request)).toMatchObject({
      tag: 'OUTLET_CLOSED',
      message: 'Dago is closed. It opens again on Saturday, 11 Jan 2025 at 08:00 WIB.',
      data: { opens_at: '2025-01-11T08:00:00+07:00' },
    })
  })

  test('works at a closed outlet that allows it once the shopper agrees to wait, but never at a paused one', async () => {
    const outlets = [
      {
        urlId: 'night',
        name: 'Night',
        acceptsWhenClosed: true,
        schedule: { week: everyDay('18:00', '23:00') },
      },
      { urlId: 'paused', name: 'Paused', acceptsWhenClosed: true, schedule: { paused: true } },
    ]
    const shop = await openShop(server, { outlets: [...CAFE.outlets, ...outlets] })
    const guest = await shop.guest()
    const items = [await shop.line('Americano')]

    const agreed = async (outlet: string) => {
      const request = await guest.checkout(items, outlet)
      return { ...request, body: { ...request.body, when_closed: 1 as const } }
    }

    expect(await guest.refusal(placeOrder, await guest.checkout(items, 'night'))).toMatchObject({
      tag: 'OUTLET_CLOSED',
      data: { opens_at: '2025-01-10T18:00:00+07:00', accepts_orders: 1 },
    })
    expect((await guest.call(placeOrder, await agreed('night'))).data).toMatchObject({
      status_mark: 'waiting_confirmation_resto',
      ready_at: '2025-01-10T18:15:00+07:00',
    })
    expect((await guest.refusal(placeOrder, await agreed('paused'))).tag).toBe('OUTLET_CLOSED')
  })

  test('needs a way of receiving it and a real payment method', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Americano')])
    const tagWith = async (change: object) =>
      (await guest.refusal(placeOrder, { ...request, body: { ...request.body, ...change } })).tag

    expect(await tagWith({ remark: undefined })).toBe('SHIPPING_NOT_CHOSEN')
    expect(await tagWith({ remark: 'DELIVERY', without_shipping: 1 })).toBe('SHIPPING_NOT_CHOSEN')
    expect(await tagWith({ remark: 'DELIVERY' })).toBe('SHIPPING_NOT_CHOSEN')
    expect(await tagWith({ payment: { payment_mode_id: 99 } })).toBe('PAYMENT_NOT_AVAILABLE')
  })

  test('stops at ten unpaid orders, until one is cancelled', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const items = [await shop.line('Americano')]
    const { id } = await guest.order(items)
    for (let count = 1; count < 10; count++) await guest.order(items)

    const eleventh = await guest.checkout(items)
    expect((await guest.refusal(placeOrder, eleventh)).tag).toBe('TOO_MANY_OPEN_ORDERS')
    await guest.call(cancelOrder, { params: { id } })
    expect((await guest.call(placeOrder, eleventh)).data.status).toBe('P')
  })
})

/** The next two orders both draw `CC-1000` first. */
function drawTheSameTwice(): void {
  const random = vi.spyOn(crypto, 'randomInt')
  for (const drawn of [0, 0, 1000, 0, 0, 1000]) random.mockImplementationOnce(() => drawn)
  syncBuiltinESMExports()
  onTestFinished(() => {
    random.mockRestore()
    syncBuiltinESMExports()
  })
}

test.runIf(onPostgres)('a number is kept from other orders before it is saved', async () => {
  const { db } = server.services
  drawTheSameTwice()
  await db.transact(async (tx) => {
    expect((await drawIdentity(tx, 1)).number).toBe('CC-1000')
    expect((await db.transact((other) => drawIdentity(other, 1))).number).not.toBe('CC-1000')
  })
})

test('an order that draws a taken number draws another, and is saved once', async () => {
  const shop = await openShop(server)
  const guest = await shop.guest()
  const items = [await shop.line('Croissant')]
  drawTheSameTwice()
  const [first, second] = [await guest.order(items), await guest.order(items)]

  expect(first.order_no).toBe('CC-1000')
  expect(second.order_no).not.toBe(first.order_no)
  expect(second).toMatchObject({ items: [{ item_name: 'Croissant' }], translogs: [{ event: 'place' }] })
})
