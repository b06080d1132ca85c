import { afterEach, expect, test } from 'vitest'
import { listCombos } from '../../src/contract/shop/catalog.ts'
import { calculateOrder, placeOrder } from '../../src/contract/shop/checkout.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { listActivity } from '../../src/contract/console/activity.ts'
import {
  adjustStock,
  browseShelf,
  countStock,
  readStock,
  setSoldOut,
  type ShelfKind,
  untrackStock,
} from '../../src/contract/console/stock.ts'
import { atOnce } from './support/at-once.ts'
import { formOf, save } from './support/catalog.ts'
import { outcomeOf } from './support/client.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'
import { named, names, openShop } from './support/shop.ts'

const server = useServer()
const query = { url_id: 'kemang' }

afterEach(() => assertInvariants(server))

async function openCounter() {
  const shop = await openShop(server)
  const staff = await shop.staff('kemang')
  const guest = await shop.guest()
  const idsOf = async (name: string, kind: ShelfKind = 'product') =>
    named((await staff.call(browseShelf, { query: { ...query, kind } })).data, name).entries.map(
      ({ id }) => id,
    )
  const croissant = { query, params: { id: (await idsOf('Croissant'))[0]! } }
  const asOf = async () => (await staff.call(readStock, croissant)).data.as_of
  const orderCroissants = async (qty: number) => guest.order([await shop.line('Croissant', { qty })])
  return { shop, staff, guest, idsOf, croissant, asOf, orderCroissants }
}

test('the shelf lists what the outlet sells, and narrows to a search or to what has run out', async () => {
  const { shop, staff, guest } = await openCounter()
  const list = (asked: object) => staff.call(browseShelf, { query: { ...query, kind: 'product', ...asked } })
  await guest.order([await shop.line('Last Slice')])

  expect(await list({ per_page: 2, page: 2 })).toMatchObject({
    data: [
      {
        name: 'Kopi Susu',
        entries: [
          { name: 'Regular', level: null },
          { name: 'Large', level: { stock: 3, held: 0 } },
        ],
      },
      { name: 'Last Slice' },
    ],
    meta: { total: 8 },
  })
  expect(names(await list({ search: 'mug' }))).toEqual([])
  expect(names(await list({ kind: 'addon', search: 'jelly' }))).toEqual(['Toppings'])
  expect(names(await list({ only: 'out' }))).toEqual(['Last Slice', 'Sold Out Bun'])
})

test("sold out holds at one outlet, survives the owner's open form, and is undone as easily", async () => {
  const { shop, staff, guest, idsOf } = await openCounter()
  const owner = await shop.staff()
  const form = await formOf(owner, 'Kopi Susu')
  const line = await shop.line('Kopi Susu', { variant: 'Regular' })
  const body = { kind: 'product' as const, ids: await idsOf('Kopi Susu'), sold_out: true }

  await staff.call(setSoldOut, { query, body })
  await save(owner, { ...form, description: 'Sweet' })

  expect((await guest.refusal(calculateOrder, { query, body: { items: [line] } })).tag).toBe(
    'STOCK_NOT_ENOUGH',
  )
  expect((await guest.order([line], 'dago')).status).toBe('P')
  await staff.call(setSoldOut, { query, body: { ...body, sold_out: false } })
  expect((await guest.order([line])).status).toBe('P')
})

test('a sold-out add-on or combo cannot be ordered, while the products themselves can', async () => {
  const { shop, staff, guest, idsOf } = await openCounter()
  const withJelly = await shop.line('Kopi Susu', { variant: 'Regular', addons: ['Jelly'] })
  const breakfast = await shop.comboLine('Breakfast', ['Americano', 'Croissant'])
  await staff.call(setSoldOut, {
    query,
    body: { kind: 'addon', ids: await idsOf('Toppings', 'addon'), sold_out: true },
  })
  await staff.call(setSoldOut, {
    query,
    body: { kind: 'combo', ids: await idsOf('Breakfast', 'combo'), sold_out: true },
  })

  expect((await guest.refusal(calculateOrder, { query, body: { items: [withJelly] } })).tag).toBe(
    'CART_INVALID',
  )
  expect((await guest.refusal(calculateOrder, { query, body: { items: [breakfast] } })).tag).toBe(
    'STOCK_NOT_ENOUGH',
  )
  expect((await shop.call(listCombos, { query })).data).toMatchObject([
    { name: 'Breakfast', is_out_stock: 1 },
  ])
  expect((await guest.order([await shop.line('Americano')])).status).toBe('P')
})

test('a product is sold out for as long as every choice of a required add-on is', async () => {
  const { shop, staff, guest, idsOf } = await openCounter()
  const plain = await shop.line('Teh Tarik')
  const sweetened = await shop.line('Teh Tarik', { addons: ['Normal'] })
  const sugar = { kind: 'addon', ids: await idsOf('Sugar', 'addon') } as const

  await staff.call(setSoldOut, { query, body: { ...sugar, sold_out: true } })
  expect(await guest.refusal(calculateOrder, { query, body: { items: [plain] } })).toMatchObject({
    tag: 'STOCK_NOT_ENOUGH',
    message: 'Teh Tarik is out of stock.',
  })

  await staff.call(setSoldOut, { query, body: { ...sugar, sold_out: false } })
  expect((await guest.order([sweetened])).status).toBe('P')
})

test('what is sold and ordered while a count is being typed still counts', async () => {
  const { shop, staff, croissant, asOf, orderCroissants } = await openCounter()
  const seen = await asOf()
  await staff.move(await orderCroissants(2), 'accept', 'ready')
  await orderCroissants(1)

  await staff.call(countStock, { ...croissant, body: { count: 10, as_of: seen } })

  expect(await shop.stockOf('Croissant')).toEqual({ stock: 8, held: 1 })
})

test('a delivery and an order at the same moment both count', async () => {
  const { shop, staff, guest, croissant } = await openCounter()
  const checkout = await guest.checkout([await shop.line('Croissant', { qty: 2 })])
  const replies = await atOnce(server, 'stock_levels', [
    () => staff.send(adjustStock, { ...croissant, body: { change: 12 } }),
    () => guest.send(placeOrder, checkout),
  ])
  expect(replies.map(outcomeOf)).toEqual(['ok', 'ok'])
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 17, held: 2 })
})

test("a count does not overwrite a colleague's change", async () => {
  const { shop, staff, croissant, asOf } = await openCounter()
  const seen = await asOf()
  await staff.call(adjustStock, { ...croissant, body: { change: -1 } })
  expect((await staff.refusal(countStock, { ...croissant, body: { count: 9, as_of: seen } })).tag).toBe(
    'EDIT_CONFLICT',
  )
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 4, held: 0 })
})

test('stock cannot go below what open orders hold, or below nothing', async () => {
  const { staff, croissant, asOf, orderCroissants } = await openCounter()
  expect((await staff.refusal(adjustStock, { ...croissant, body: { change: -6 } })).message).toContain(
    'below 0',
  )
  await orderCroissants(3)
  expect(
    await staff.refusal(countStock, { ...croissant, body: { count: 2, as_of: await asOf() } }),
  ).toMatchObject({
    tag: 'STOCK_NOT_ENOUGH',
    message: expect.stringContaining('hold 3'),
  })
})

test('orders that left or were cancelled while tracking had ended do not touch a later count', async () => {
  const { shop, staff, croissant, asOf, orderCroissants } = await openCounter()
  const [whileUntracked, afterRecount, sold] = [
    await orderCroissants(1),
    await orderCroissants(1),
    await orderCroissants(1),
  ]
  await staff.move(sold, 'accept', 'ready')

  await staff.call(untrackStock, croissant)
  await staff.move(whileUntracked, 'accept', 'ready')
  expect((await staff.refusal(adjustStock, { ...croissant, body: { change: 1 } })).tag).toBe('NOT_READY')
  await staff.call(countStock, { ...croissant, body: { count: 20, as_of: await asOf() } })
  await staff.move(afterRecount, 'reject')
  await staff.call(moveOrder, {
    params: { id: sold.id },
    body: { event: 'cancel', reason: 'Left', restock: true },
  })
  await staff.move(await orderCroissants(2), 'accept', 'ready')

  expect(await shop.stockOf('Croissant')).toEqual({ stock: 18, held: 0 })
})

test('an order finishes even if tracking ends at that very moment', async () => {
  const { staff, croissant, orderCroissants } = await openCounter()
  const order = await staff.move(await orderCroissants(2), 'accept')
  const replies = await atOnce(server, 'stock_levels', [
    () => staff.send(untrackStock, croissant),
    () => staff.send(moveOrder, { params: { id: order.id }, body: { event: 'ready' } }),
  ])
  expect(replies.map(outcomeOf)).toEqual(['ok', 'ok'])
})

test("staff reach only their own outlet, and nobody another store's stock", async () => {
  const { shop, staff, croissant } = await openCounter()
  const stranger = await (await openShop(server)).staff()
  const body = { kind: 'product', ids: [croissant.params.id], sold_out: true, count: 1, as_of: 0, change: 1 }
  for (const endpoint of [setSoldOut, readStock, countStock, adjustStock, untrackStock]) {
    const request = { ...croissant, body: 'body' in endpoint ? body : undefined }
    expect((await staff.refusal(endpoint, { ...request, query: { url_id: 'dago' } })).tag).toBe('FORBIDDEN')
    expect((await stranger.refusal(endpoint, request)).tag).toBe('NOT_FOUND')
  }
  expect((await staff.refusal(browseShelf, { query: { url_id: 'dago', kind: 'product' } })).tag).toBe(
    'FORBIDDEN',
  )
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })
})

test('a write-off or a delivery that is sent again applies once, and each is logged as what it was', async () => {
  const { shop, staff, croissant, asOf } = await openCounter()
  await staff.call(countStock, { ...croissant, body: { count: 10, as_of: await asOf() } })
  for (const change of [-3, -3, 5, 5])
    await staff.send(adjustStock, {
      ...croissant,
      headers: { 'idempotency-key': `${change}` },
      body: { change },
    })

  expect((await staff.call(readStock, croissant)).data.level).toEqual({ stock: 12, held: 0 })
  const { data: log } = await (await shop.staff()).call(listActivity, { query: {} })
  expect(log.slice(0, 3).map(({ deed }) => deed)).toEqual([
    'Added 5 to the stock of Croissant at Kemang: 7 → 12',
    'Wrote off 3 of Croissant at Kemang: 10 → 7',
    'Counted the stock of Croissant at Kemang: 5 → 10',
  ])
})
