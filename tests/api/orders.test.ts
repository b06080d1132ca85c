import { afterEach, describe, expect, test } from 'vitest'
import { getCustomer } from '../../src/contract/shop/auth.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { getBoard, moveOrder } from '../../src/contract/console/shift.ts'
import {
  cancelOrder,
  listOrders,
  lookUpOrder,
  trackOrder,
  type WireOrder,
} from '../../src/contract/shop/orders.ts'
import { outcomeOf } from './support/client.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'
import { openShop, PHONE } from './support/shop.ts'

const server = useServer()
afterEach(() => assertInvariants(server))

async function twoCroissantsOrdered() {
  const shop = await openShop(server)
  const [guest, staff] = [await shop.guest(), await shop.staff()]
  const order = await guest.order([await shop.line('Croissant', { qty: 2 })])
  return { shop, guest, staff, order, params: { id: order.id } }
}

const ids = ({ data }: { data: WireOrder[] }): number[] => data.map((order) => order.id)

test('an order is held, accepted, deducted when ready, paid at hand-over and completed', async () => {
  const { shop, guest, staff, order } = await twoCroissantsOrdered()
  expect(order).toMatchObject({
    order_no: expect.stringMatching(/^[A-Z]{2}-\d{4}$/),
    status: 'P',
    status_inquiry: 2,
    customer_phone: '+6281299887766',
    created_at: '2025-01-10T10:00:00+07:00',
    forder_date: '10 Jan 2025',
  })

  expect(await staff.move(order, 'accept')).toMatchObject({ status: 'A', tracking_token: null })
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 2 })

  expect(await staff.move(order, 'ready')).toMatchObject({ status: 'S', is_paid: 0 })
  expect(await shop.product('Croissant')).toMatchObject({ stock_qty: 3, hold_qty: 0, count_sold_item: 2 })

  server.passMinutes(12)
  expect(await staff.move(order, 'hand_over')).toMatchObject({
    is_paid: 1,
    payment_date: '2025-01-10T10:12:00+07:00',
  })

  const { translogs } = await staff.move(order, 'complete')
  expect(translogs.map((log) => log.action_by_name)).toEqual(['Sari Dewi', 'Budi', 'Budi', 'Budi', 'Budi'])
  expect(await guest.reread(order)).toMatchObject({
    status: 'Z',
    translogs: [
      { status_mark: 'waiting_confirmation_resto' },
      { status_mark: 'processed', action_by_name: 'Kemang' },
      { status_mark: 'ready_to_pickup' },
      { status_mark: 'picked_up', faction_time: '10 Jan 2025, 10:12' },
      { status_mark: 'completed' },
    ],
  })
  expect((await guest.call(getCustomer, {})).data.transaction).toBe(1)
})

test('a repeated step changes nothing, and a step out of turn is refused', async () => {
  const { shop, staff, order, params } = await twoCroissantsOrdered()
  const ready = await staff.move(order, 'accept', 'ready')

  expect(await staff.move(order, 'ready')).toEqual(ready)
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 3, held: 0 })
  expect(await staff.refusal(moveOrder, { params, body: { event: 'complete' } })).toMatchObject({
    tag: 'ORDER_STATE_CONFLICT',
    message: expect.stringContaining('Ready for pick-up'),
  })
})

test('an order outlives the product that it bought', async () => {
  const shop = await openShop(server)
  const order = await (await shop.guest()).order([await shop.line('Last Slice')])
  await server.query('delete from products where id = $1', [order.items[0]?.product_id])

  const done = await (await shop.staff()).move(order, 'accept', 'ready', 'hand_over')
  expect(done).toMatchObject({ status_mark: 'picked_up', items: [{ item_name: 'Last Slice' }] })
})

describe('cancelling', () => {
  test('by the shopper releases the stock, once', async () => {
    const { shop, guest, params } = await twoCroissantsOrdered()
    const cancelled = await guest.call(cancelOrder, { params })

    expect(cancelled.data).toMatchObject({ status: 'X', cancelled_by: 'shopper' })
    expect(await guest.call(cancelOrder, { params })).toEqual(cancelled)
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })
  })

  test('is too late for the shopper once the outlet has accepted', async () => {
    const { guest, staff, order, params } = await twoCroissantsOrdered()
    await staff.move(order, 'accept')
    expect(await guest.refusal(cancelOrder, { params })).toMatchObject({
      status: 406,
      tag: 'ORDER_NOT_CANCELLABLE',
    })
  })

  test('by rejection releases the stock and tells the shopper why', async () => {
    const { shop, guest, staff, order, params } = await twoCroissantsOrdered()
    await staff.call(moveOrder, { params, body: { event: 'reject', reason: 'The oven is down' } })

    expect(await guest.reread(order)).toMatchObject({
      cancelled_by: 'staff',
      cancel_reason: 'The oven is down',
    })
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })
  })

  test.each([
    [true, 5],
    [false, 3],
  ])('a ready order needs a reason, and with restock %s leaves %i in stock', async (restock, left) => {
    const { shop, staff, order, params } = await twoCroissantsOrdered()
    await staff.move(order, 'accept', 'ready')

    expect(
      (await staff.refusal(moveOrder, { params, body: { event: 'cancel', reason: ' ' } })).fields,
    ).toEqual({
      reason: 'reason is required to cancel.',
    })
    await staff.call(moveOrder, { params, body: { event: 'cancel', reason: 'Never came', restock } })
    expect(await shop.product('Croissant')).toMatchObject({
      stock_qty: left,
      hold_qty: 0,
      count_sold_item: 0,
    })
  })
})

test("a shopper's list is newest first, and filters by status, number and the outlet's date", async () => {
  server.setTime('2025-01-10T23:50:00+07:00')
  const { shop, guest, order: older, params } = await twoCroissantsOrdered()
  await guest.call(cancelOrder, { params })
  server.passMinutes(20)
  const newer = await guest.order([await shop.line('Americano')])
  const where = async (column: 'order_no' | 'status_mark' | 'order_date', text: string) =>
    ids(await guest.call(listOrders, { query: { search_column: [column], search_text: [text] } }))

  expect(ids(await guest.call(listOrders, { query: {} }))).toEqual([newer.id, older.id])
  expect(ids(await guest.call(listOrders, { query: { sort_type: 'asc', per_page: 1 } }))).toEqual([older.id])
  expect(await where('status_mark', 'active')).toEqual([newer.id])
  expect(await where('status_mark', 'cancelled')).toEqual([older.id])
  expect(await where('order_no', older.order_no.toLowerCase())).toEqual([older.id])
  expect(await where('order_no', '%')).toEqual([])
  expect(await where('order_date', '2025-01-11')).toEqual([newer.id])
})

test('the board shows waiting orders oldest first, then the latest finished ones', async () => {
  const { shop, guest, staff, order: first } = await twoCroissantsOrdered()
  const items = [await shop.line('Americano')]
  const [second, third, atDago] = [
    await guest.order(items),
    await guest.order(items),
    await guest.order(items, 'dago'),
  ]
  await staff.move(third, 'reject')
  server.passMinutes(1)
  await staff.move(first, 'accept', 'ready', 'hand_over')

  expect(ids(await staff.call(getBoard, { query: {} }))).toEqual([second.id, atDago.id, first.id, third.id])
  expect(ids(await staff.call(getBoard, { query: { url_id: 'dago' } }))).toEqual([atDago.id])
})

describe('tracking', () => {
  test('shows the order to anybody with its token, without who placed it', async () => {
    const shop = await openShop(server)
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Americano')])
    const { data: order } = await guest.call(placeOrder, {
      ...request,
      body: { ...request.body, notes: 'Ask for Sari' },
    })

    const { data } = await shop.call(trackOrder, { params: { token: order.tracking_token ?? '' } })
    expect(data).toMatchObject({ id: order.id, customer_name: 'S*** D***', customer_phone: '+62********766' })
    expect(JSON.stringify(data)).not.toMatch(new RegExp(`Sari|99887766|${order.tracking_token}`))
  })

  test('starts from the number and phone, however they are typed', async () => {
    const { shop, order } = await twoCroissantsOrdered()
    const body = {
      order_no: `#${order.order_no.toLowerCase().replace('-', ' ')}`,
      phone: '+62 812-9988-7766',
    }
    expect((await shop.call(lookUpOrder, { body })).data.tracking_token).toBe(order.tracking_token)
  })

  test('stops answering about an order after ten wrong phones, from whatever address, for a while', async () => {
    const { shop, order } = await twoCroissantsOrdered()
    const lookUp = async (phone: string) =>
      outcomeOf(await (await shop.visitor()).send(lookUpOrder, { body: { order_no: order.order_no, phone } }))

    for (let digit = 0; digit < 10; digit++) {
      expect(await lookUp(PHONE)).toBe('ok')
      expect(await lookUp(`0812 1111 222${digit}`)).toBe('ORDER_NOT_FOUND')
    }
    expect(await lookUp(PHONE)).toBe('TOO_MANY_REQUESTS')
    server.passMinutes(15)
    expect(await lookUp(PHONE)).toBe('ok')
  })
})

test("a blueprint's past orders go through the same steps as real ones", async () => {
  const past = { outlet: 'dago', guest: { name: 'Ayu', phone: PHONE }, lines: [{ product: 'Croissant' }] }
  const shop = await openShop(server, {
    pastOrders: [
      { ...past, minutesAgo: 600, state: 'completed' },
      { ...past, minutesAgo: 300, state: 'cancelled' },
      { ...past, minutesAgo: 90, state: 'processed' },
    ],
  })
  await server.runJobs()

  const board = await (await shop.staff()).call(getBoard, { query: {} })
  expect(board.data.map((order) => order.status_mark)).toEqual(['processed', 'cancelled', 'completed'])
  expect(await shop.stockOf('Croissant', 'dago')).toEqual({ stock: 4, held: 1 })
})
