import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { browseMenu } from '../../src/contract/console/menu.ts'
import {
  findCustomers,
  getCounter,
  listStaffRates,
  listStaffTimes,
  takeOrder,
} from '../../src/contract/console/staff-orders.ts'
import { listUnpaidOrders } from '../../src/contract/console/unpaid-orders.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { getOrder, listOrders } from '../../src/contract/shop/orders.ts'
import { NO_CASH } from '../../src/domain/fulfilment/cash.ts'
import { CAFE } from './support/cafe.ts'
import { board, reread, takings, useCounter } from './support/counter.ts'
import { RINA, signIn } from './support/members.ts'
import { PHONE } from './support/shop.ts'
import { take, type Taking, takingOf } from './support/staff-orders.ts'
import { openRoom, sitDown, tableOnFloor } from './support/tables.ts'

const { server, openCounter } = useCounter()

const AT_KEMANG = { query: { url_id: 'kemang' } }
const PIN = 'https://maps.google.com/?q=-6.3300,106.8100'

test('staff find products and combos by typing, as the outlet sells them', async () => {
  const { shop, staff } = await openCounter()
  const found = async (query: object) =>
    (await staff.call(browseMenu, { query: { url_id: 'kemang', ...query } })).data.map((each) =>
      'product' in each ? each.product.name : each.combo.name,
    )
  expect(await found({ search: 'amer' })).toContain('Americano')
  expect(await found({ search: 'breakf' })).toEqual(['Breakfast'])
  expect([await found({ search: 'secret' }), await found({ search: 'mug' })]).toEqual([[], []])
  expect(await found({ product_id: (await shop.product('Croissant')).id })).toEqual(['Croissant'])
})

describe('taking an order', () => {
  test('a walk-in needs no name, phone or answer, rings nothing, and names who took it', async () => {
    const { shop, staff } = await openCounter({ cash: NO_CASH })
    const order = await take(staff, [await shop.line('Croissant', { qty: 5 })])
    expect(order).toMatchObject({
      status_mark: 'processed',
      is_paid: 0,
      customer_name: 'Pelanggan',
      customer_phone: '',
    })
    expect(order.translogs.map((log) => [log.event, log.action_by_name])).toEqual([
      ['place', 'Budi'],
      ['accept', 'Budi'],
    ])
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 5 })
    await server.runJobsAfter(180)
    expect(await board(staff)).toMatchObject({ unanswered: [], self_accepted: [], counts: { preparing: 1 } })
    expect(JSON.stringify(await staff.call(listUnpaidOrders, AT_KEMANG))).not.toContain(order.order_no)
    await staff.move(order, 'ready', 'hand_over')
    expect(await takings(staff)).toEqual([['CD', 92_500, 'Budi']])
  })

  test('it costs what a shopper would pay, and is larger than a stranger may leave unpaid', async () => {
    const { shop, refusalOf } = await openCounter()
    const [owner, guest] = [await shop.staff(), await shop.guest()]
    const items = [
      await shop.line('Americano', { qty: 150 }),
      await shop.line('Teh Tarik', { addons: ['Less'] }),
    ]
    const theirs = await guest.checkout(items, 'dago')
    expect((await guest.refusal(placeOrder, theirs)).tag).toBe('UNPAID_ORDER_TOO_LARGE')
    expect((await take(owner, items, {}, 'dago')).total_amount).toBe(theirs.body.total)
    expect(await refusalOf({ total: 14_000 })).toMatchObject({
      tag: 'TOTAL_CHANGED',
      data: { total: 15_000 },
    })
  })

  test('stock, choices, questions, notice and limits bind staff too, and a refusal leaves no customer', async () => {
    const products = [
      ...CAFE.products,
      {
        name: 'Tart',
        variants: [{ price: 15_000 }],
        questions: [{ label: 'Writing', required: true, maxLength: 20 }],
      },
      {
        name: 'Tumpeng',
        variants: [{ price: 15_000 }],
        dayRules: { notice: 2, noticeUnit: 'days' as const, dailyLimit: 1 },
      },
    ]
    const { shop, staff, refusalOf } = await openCounter({}, { products })
    const tagFor = async (name: string, qty = 1, choices: Taking = {}) =>
      (await refusalOf(choices, [await shop.line(name, { qty })])).tag
    expect([
      await tagFor('Croissant', 6),
      await tagFor('Teh Tarik'),
      await tagFor('Tart'),
      await tagFor('Tumpeng'),
    ]).toEqual(['STOCK_NOT_ENOUGH', 'CART_INVALID', 'CART_INVALID', 'PICKUP_TIME_INVALID'])
    expect(
      await server.query(`select from customers where store_id = $1 and kind = 'guest'`, [shop.store.id]),
    ).toEqual([])

    const items = [await shop.line('Tumpeng')]
    const [day] = (await staff.call(listStaffTimes, { ...AT_KEMANG, body: { items, way: 'pick_up' } })).data
    expect(day!.date).toBe('2025-01-12')
    const later = { pickup_at: day!.times[20] }
    expect(await take(staff, items, later)).toMatchObject({ status_mark: 'processed', standby: 'upcoming' })
    expect(await tagFor('Tumpeng', 1, later)).toBe('PICKUP_TIME_INVALID')
  })

  test('a closed or paused outlet makes it now, and offers only its own hours for later', async () => {
    const { shop, coffee } = await openCounter()
    const owner = await shop.staff()
    await server.query(`update outlets set schedule = schedule || '{"paused": true}' where store_id = $1`, [
      shop.store.id,
    ])
    server.setTime('2025-01-10T23:00:00+07:00')
    const query = { url_id: 'dago' }
    expect((await owner.call(getCounter, { query })).data.is_open).toBe(false)
    const order = await take(owner, coffee, {}, 'dago')
    expect([order.status_mark, order.ready_at]).toEqual([
      'processed',
      expect.stringContaining('2025-01-10T23:'),
    ])
    const [day] = (await owner.call(listStaffTimes, { query, body: { items: coffee, way: 'pick_up' } })).data
    expect(day!.times[0]).toContain('2025-01-11T08:30')
    expect((await take(owner, coffee, { pickup_at: day!.times[0] }, 'dago')).standby).toBe('upcoming')
  })

  test('taps at once, and a retry after the last unit has gone, make one order', async () => {
    const { shop, staff } = await openCounter()
    const taking = await takingOf(staff, [await shop.line('Last Slice')], { payment: 'CD' })
    const request = { ...taking, headers: { 'idempotency-key': randomUUID() } }
    const replies = [
      ...(await Promise.all([1, 2, 3].map(() => staff.call(takeOrder, request)))),
      await staff.call(takeOrder, request),
    ]
    const { id } = replies[0]!.data
    expect(replies.map(({ data }) => data.id)).toEqual([id, id, id, id])
    const edited = await staff.refusal(takeOrder, { ...request, body: { ...request.body, name: 'Tono' } })
    expect(edited).toMatchObject({ tag: 'IDEMPOTENCY_KEY_REUSED', data: { reply: { data: { id } } } })
    expect(await takings(staff)).toEqual([['CD', 30_000, 'Budi']])
  })

  test('a round joins the party at its table, or opens one, and goes on the bill', async () => {
    const shop = await openRoom(server, { billsAtEnd: true })
    const [staff, coffee] = [await shop.staff(), [await shop.line('Americano')]]
    const atTable = { way: 'table', table_id: (await tableOnFloor(staff)).id } as const
    expect(await take(staff, coffee, atTable)).toMatchObject({
      table_name: 'Meja 1',
      payment_mode_code: 'TB',
      status_mark: 'processed',
    })
    await take(staff, coffee, atTable)
    const { sitting } = await tableOnFloor(staff)
    expect([sitting?.rounds.length, sitting?.fowed]).toEqual([2, 'Rp 30.000'])
    expect(JSON.stringify(await (await sitDown(shop)).visit())).not.toContain('Americano')
    const elsewhere = await takingOf(staff, coffee, { ...atTable, total: 15_000 }, 'dago')
    expect((await staff.refusal(takeOrder, elsewhere)).status).toBe(400)
  })
})

describe('the customer', () => {
  test("a member's number makes the order theirs, with its points", async () => {
    const { shop, staff, coffee } = await openCounter(
      {},
      { loyalty: { spendPerPoint: 1000, pointValue: 100 } },
    )
    const order = await take(staff, coffee, { phone: '0813-1111-2222', name: 'Somebody' })
    await staff.move(order, 'ready', 'hand_over', 'complete')
    const rina = await signIn(shop)
    expect(await rina.reread(order)).toMatchObject({ customer_name: RINA.name, point_earn_expected: 15 })
    expect(
      await server.query('select sum(points)::integer from point_entries where order_id = $1', [order.id]),
    ).toEqual([{ sum: 15 }])
  })

  test("an earlier guest is suggested at one's own outlets, and never becomes the order's owner", async () => {
    const { shop, staff, coffee, refusalOf } = await openCounter()
    const guest = await shop.guest()
    const own = await guest.order(coffee)
    const taken = await take(staff, coffee, {
      phone: PHONE,
      name: 'Bu Sari',
      way: 'delivery',
      address: `Jl. Bangka 5 ${PIN}`,
    })
    const known = async (phone: string, who = staff) =>
      (await who.call(findCustomers, { query: { phone } })).data
    const sari = {
      phone: '+6281299887766',
      name: 'Bu Sari',
      is_member: false,
      locale: 'id',
      address: 'Jl. Bangka 5 (-6.330000, 106.810000)',
    }
    expect(await known('7766')).toEqual([{ ...sari, is_exact: false }])
    expect(await known('0812 99')).toEqual([{ ...sari, is_exact: false }])
    expect(await known(PHONE)).toEqual([{ ...sari, is_exact: true }])
    expect([await known('766'), await known('%%%%'), await known(PHONE, await shop.staff('dago'))]).toEqual([
      [],
      [],
      [],
    ])
    expect([await known('2222'), await known(RINA.phone)]).toMatchObject([
      [],
      [{ name: RINA.name, is_member: true, address: null }],
    ])

    expect((await guest.call(listOrders, { query: {} })).data.map(({ id }) => id)).toEqual([own.id])
    expect((await (await shop.guest()).refusal(getOrder, { params: { id: taken.id } })).status).toBe(404)
    expect((await refusalOf({ phone: '0812' })).tag).toBe('INVALID_PHONE')
  })
})

describe('delivery', () => {
  const address = 'Jl. Bangka 5, pagar hijau'

  test('with no pin it needs a fee by hand, even where shoppers get no delivery', async () => {
    const { staff, coffee, refusalOf } = await openCounter({ delivery: undefined })
    expect((await refusalOf({ way: 'delivery', address })).message).toContain('delivery_fee')
    expect((await refusalOf({ way: 'delivery', delivery_fee: 0 })).message).toContain('address')
    const order = await take(staff, coffee, {
      way: 'delivery',
      address,
      delivery_fee: 8000,
      cash_tendered: 50_000,
    })
    expect(order).toMatchObject({
      shipping_address: address,
      shipping_lat: null,
      shipping_cost: 8000,
      total_amount: 23_000,
      cash_tendered: 50_000,
    })
    expect((await staff.move(order, 'dispatch', 'hand_over')).is_paid).toBe(1)
  })

  test("a pin is priced by the outlet's terms, unless staff name a fee", async () => {
    const { shop, staff, coffee, refusalOf } = await openCounter()
    const near = await take(staff, coffee, { way: 'delivery', address: `${address} ${PIN}` })
    expect(near).toMatchObject({
      shipping_address: address,
      shipping_lat: -6.33,
      shipping_cost: (near.shipping_radius! - 5) * 2000,
    })
    expect(near.shipping_cost).toBeGreaterThan(0)
    const far = { way: 'delivery', address: `${address} -6.5000, 106.8100` } as const
    expect((await refusalOf(far)).tag).toBe('DISCOUNT_MAX_DISTANCE')
    expect(await take(await shop.staff(), coffee, { ...far, delivery_fee: 40_000 })).toMatchObject({
      shipping_cost: 40_000,
      shipping_radius: null,
    })
  })

  test('a courier needs a pin, a phone and the money first, and is then booked', async () => {
    const { staff, coffee, refusalOf } = await openCounter()
    const rates = async (to: string) =>
      (await staff.call(listStaffRates, { ...AT_KEMANG, body: { items: coffee, address: to } })).data.flatMap(
        (group) => group.item,
      )
    expect(await rates(address)).toEqual([])
    const [rate] = await rates(PIN)
    const courier = { way: 'delivery', address: `${address} ${PIN}`, rate_id: rate!.rate_id } as const
    expect((await refusalOf({ ...courier, payment: 'MQ' })).message).toContain('phone')
    expect((await refusalOf({ ...courier, phone: PHONE })).tag).toBe('PAYMENT_NOT_AVAILABLE')
    const order = await take(staff, coffee, { ...courier, phone: PHONE, payment: 'CD' })
    await server.runJobs()
    expect(await reread(staff, order)).toMatchObject({
      shipping_cost: rate!.final_price,
      shipping_track_no: expect.any(String),
    })
  })
})
