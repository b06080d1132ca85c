import { describe, expect, test } from 'vitest'
import { refundOrder } from '../../src/contract/console/refunds.ts'
import { rescheduleOrder } from '../../src/contract/console/later-orders.ts'
import { getOutletForm, listOwnOutlets, updateOutlet } from '../../src/contract/console/outlets.ts'
import { updateProduct } from '../../src/contract/console/products.ts'
import { listCombos } from '../../src/contract/shop/catalog.ts'
import {
  calculateOrder,
  listOrderTimes,
  listPickUpTimes,
  placeOrder,
  type WireCartLine,
} from '../../src/contract/shop/checkout.ts'
import { cancelOrder } from '../../src/contract/shop/orders.ts'
import { changePayment } from '../../src/contract/shop/payments.ts'
import type { DayRules } from '../../src/domain/catalog/day-rules.ts'
import type { OutletBlueprint } from '../../src/server/modules/stores/blueprint.ts'
import { atOnce } from './support/at-once.ts'
import { CAFE, everyDay } from './support/cafe.ts'
import { formOf, save } from './support/catalog.ts'
import { outcomeOf } from './support/client.ts'
import { DELIVERING_OUTLETS, walkIn } from './support/courier-shop.ts'
import { openForImport } from './support/importing.ts'
import { by } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { type Choices, named, openShop } from './support/shop.ts'

const server = useServer()
const query = { url_id: 'kemang' }

/** Each test starts on Friday 10 January at 10:00. */
const on = (time: string) => `2025-01-${time.replace(' ', 'T')}:00+07:00`
const at = (time: string) => ({ pickup_at: on(time) })

type Rules = Record<string, Partial<DayRules>>

function bakery(rules: Rules, outlet: Partial<OutletBlueprint> = {}) {
  const [kemang, dago] = DELIVERING_OUTLETS
  return {
    outlets: [{ ...kemang!, schedule: { week: everyDay('08:00', '17:00') }, ...outlet }, dago!],
    products: CAFE.products.map((product) => ({ ...product, dayRules: rules[product.name] })),
  }
}

async function open(rules: Rules = {}, outlet: Partial<OutletBlueprint> = {}) {
  const buyer = await walkIn(server, bakery(rules, outlet))
  const { shop, guest } = buyer
  const cart = (items: WireCartLine[], choices?: Choices) => ({
    query,
    body: { items, remark: 'SELF PICK-UP' as const, ...choices },
  })
  return {
    buyer,
    shop,
    guest,
    coffee: buyer.items,
    timing: async (items: WireCartLine[], choices?: Choices) =>
      (await guest.call(calculateOrder, cart(items, choices))).data.timing,
    days: async (items: WireCartLine[], choices?: Choices) =>
      (await guest.call(listOrderTimes, cart(items, choices))).data,
    /** Of the order itself, as if the quote had been made before anything changed. */
    refusal: async (items: WireCartLine[], choices: Choices = {}) => {
      const request = await guest.checkout(items, 'kemang', { ...choices, pickup_at: null })
      return guest.refusal(placeOrder, {
        ...request,
        body: { ...request.body, pickup_at: choices.pickup_at },
      })
    },
  }
}

describe('a later day', () => {
  test('can be any on which the outlet opens, as far ahead as it allows', async () => {
    const schedule = { week: everyDay('08:00', '10:00').with(0, []), holidays: ['2025-01-13'] }
    const { guest, coffee, days, refusal } = await open({}, { schedule, daysAhead: 4 })
    expect(await days(coffee)).toEqual([
      { date: '2025-01-11', times: ['11 08:30', '11 09:00', '11 09:30'].map(on) },
      { date: '2025-01-14', times: ['14 08:30', '14 09:00', '14 09:30'].map(on) },
    ])
    for (const time of ['12 09:00', '13 09:00', '15 09:00'])
      expect(await refusal(coffee, at(time))).toMatchObject({
        tag: 'PICKUP_TIME_INVALID',
        data: { reason: 'not_offered' },
      })
    expect(await guest.order(coffee, 'kemang', { pickup_at: '2025-01-14T02:00:00Z' })).toMatchObject(
      at('14 09:00'),
    )
  })

  test('is on the outlet’s clock', async () => {
    server.setTime(on('10 22:30'))
    const schedule = { week: everyDay('08:00', '17:00'), timeZone: 'Asia/Jayapura' }
    const { coffee, timing } = await open({ Americano: { notice: 1 } }, { schedule })
    expect((await timing(coffee)).next_times[0]).toBe('2025-01-12T08:30:00+09:00')
  })

  test('is how a closed outlet takes orders, but a paused one takes none', async () => {
    server.setTime(on('10 21:00'))
    const { shop, guest, coffee, timing, refusal } = await open()
    expect(await timing(coffee)).toMatchObject({
      as_soon: 0,
      next_times: ['11 08:30', '11 09:00'].map(on),
      reason: null,
    })
    expect((await shop.call(listPickUpTimes, { query })).data).toHaveLength(17)
    expect((await refusal(coffee)).tag).toBe('OUTLET_CLOSED')
    expect(await guest.order(coffee, 'kemang', at('11 08:30'))).toMatchObject({ ready_at: on('11 08:30') })

    const paused = await open({}, { schedule: { paused: true } })
    expect(await paused.days(paused.coffee)).toEqual([])
    expect((await paused.refusal(paused.coffee, at('11 09:00'))).tag).toBe('OUTLET_CLOSED')
  })

  test.each(['+275760-09-13T00:00:00Z', '0001-01-01T00:00:00Z', '2999-12-31T23:30:00Z'])(
    'cannot be %s',
    async (time) => {
      const { coffee, refusal } = await open({ Americano: { dailyLimit: 9 } }, { slotLimit: 9 })
      expect((await refusal(coffee, { pickup_at: time })).tag).toBe('PICKUP_TIME_INVALID')
    },
  )

  test('of a delivery leaves time for the ride', async () => {
    const { buyer, guest, coffee, days, timing, refusal } = await open({}, { preparationMinutes: 20 })
    const delivery = buyer.delivery(null)
    expect([(await days(coffee))[1]?.times[0], (await days(coffee, delivery))[1]?.times[0]]).toEqual(
      ['11 08:30', '11 09:00'].map(on),
    )
    expect([(await timing(coffee)).is_arrival, (await timing(coffee, delivery)).is_arrival]).toEqual([0, 1])
    expect((await refusal(coffee, { ...delivery, ...at('11 08:30') })).tag).toBe('PICKUP_TIME_INVALID')
    expect(await guest.order(coffee, 'kemang', { ...delivery, ...at('11 09:00') })).toMatchObject(
      at('11 09:00'),
    )
  })
})

describe('a cart', () => {
  test('is offered the earliest time that suits every line, and told which line delays it', async () => {
    const { shop, guest, coffee, timing, refusal } = await open({
      Croissant: { notice: 2 },
      Americano: { notice: 1 },
    })
    const items = [...coffee, await shop.line('Croissant')]
    expect(await timing(items)).toEqual({
      as_soon: 0,
      next_times: ['12 08:30', '12 09:00'].map(on),
      reason: 'Croissant must be ordered 2 days ahead.',
      lines: [1],
      is_arrival: 0,
    })
    expect((await refusal(items)).tag).toBe('PICKUP_TIME_INVALID')
    expect(await refusal(items, at('11 16:30'))).toMatchObject({ data: { reason: 'notice', lines: [1] } })
    expect(await guest.order(items, 'kemang', at('12 08:30'))).toMatchObject(at('12 08:30'))
  })

  test('is told which lines clash, in either language', async () => {
    const { shop, guest, coffee, timing } = await open({
      Americano: { weekdays: [0, 6] },
      Croissant: { weekdays: [1] },
    })
    const items = [await shop.line('Last Slice'), ...coffee, await shop.line('Croissant')]
    expect(await timing(items)).toMatchObject({
      as_soon: 0,
      next_times: [],
      lines: [1, 2],
      reason:
        'Americano is sold only for Saturday and Sunday. Croissant is sold only for Monday. No day suits Americano and Croissant together. Please order them separately.',
    })
    guest.locale = 'id'
    expect((await timing(items)).reason).toContain(
      'Americano dan Croissant tidak bisa dipesan untuk hari yang sama.',
    )
  })

  test('is told when a product’s dates are out of reach', async () => {
    const { coffee, timing } = await open({
      Americano: { dates: [{ from: '2025-03-20', to: '2025-03-28' }] },
    })
    expect((await timing(coffee)).reason).toBe(
      'Americano is sold only for 20–28 Mar. No time in the next 30 days suits it. Please change it or take it out of the cart.',
    )
  })
})

describe('a daily limit', () => {
  test('counts variants and combos together, at one outlet, and is freed by cancelling', async () => {
    const { shop, guest, days, refusal } = await open({ 'Kopi Susu': { dailyLimit: 3 } })
    const regular = (qty: number) => shop.line('Kopi Susu', { variant: 'Regular', qty })
    const combo = await guest.order(
      [await shop.comboLine('Breakfast', ['Kopi Susu (Large)', 'Croissant'])],
      'kemang',
      at('11 09:00'),
    )
    await guest.order([await regular(3)], 'dago', at('11 09:00'))
    const accepted = await guest.order([await regular(1)], 'kemang', at('11 16:30'))
    await (await shop.staff()).move(accepted, 'accept')

    const two = [await regular(1), await shop.line('Kopi Susu', { variant: 'Large' })]
    expect(await refusal(two, at('11 12:00'))).toMatchObject({
      message: 'Kopi Susu has only 1 left for Saturday, 11 Jan.',
      data: { reason: 'daily_limit', lines: [0, 1] },
    })
    expect((await days(two)).slice(0, 2).map(({ date }) => date)).toEqual(['2025-01-10', '2025-01-12'])
    await guest.call(cancelOrder, { params: { id: combo.id } })
    expect(await guest.order(two, 'kemang', at('11 12:00'))).toMatchObject(at('11 12:00'))
  })

  test('counts orders for now, finished ones too, but not refunded units', async () => {
    const { shop, guest, coffee, timing } = await open({ Americano: { dailyLimit: 2 } })
    const staff = await shop.staff()
    const order = await staff.move(await guest.order(coffee), 'accept', 'ready', 'hand_over', 'complete')
    const one = [await shop.line('Americano')]
    expect(await timing(one)).toMatchObject({ as_soon: 0, reason: 'Americano is sold out for today.' })
    await staff.call(refundOrder, {
      params: { id: order.id },
      headers: { 'idempotency-key': crypto.randomUUID() },
      body: { by: 'lines', lines: [{ position: 0, qty: 1 }], reason: 'Not made', seen_credit_notes: 0 },
    })
    expect((await timing(one)).as_soon).toBe(1)
  })

  test('holds when the last unit is ordered twice at once', async () => {
    const { shop } = await open({ Americano: { dailyLimit: 1 } })
    const guests = [await shop.guest(), await shop.guest(), await shop.guest()]
    const items = [await shop.line('Americano')]
    const requests = await Promise.all(guests.map((guest) => guest.checkout(items, 'kemang', at('11 09:00'))))
    const replies = await atOnce(
      server,
      'customers',
      guests.map((guest, index) => () => guest.send(placeOrder, requests[index]!)),
    )
    expect(replies.map(outcomeOf).toSorted()).toEqual(['PICKUP_TIME_INVALID', 'PICKUP_TIME_INVALID', 'ok'])
  })
})

describe('a full half hour', () => {
  test('is no longer offered, names the nearest free ones, and is freed when its order moves', async () => {
    const { shop, guest, coffee, refusal } = await open({}, { slotLimit: 1 })
    const request = await guest.checkout(coffee, 'kemang', at('10 12:00'))
    const order = (await guest.call(placeOrder, request)).data
    expect((await guest.call(placeOrder, request)).data.id).toBe(order.id)
    expect((await shop.call(listPickUpTimes, { query })).data).not.toContain(on('10 12:00'))
    expect(await refusal(coffee, at('10 12:00'))).toMatchObject({
      message: 'Friday, 10 Jan at 12:00 WIB is fully booked. Please choose another time.',
      data: { reason: 'slot_full', nearest_times: ['10 11:00', '10 11:30', '10 12:30', '10 13:00'].map(on) },
    })

    const body = { date: '2025-01-11', time: '09:10', replaces: order.pickup_at }
    await (await shop.staff()).call(rescheduleOrder, { params: { id: order.id }, body })
    expect(await guest.order(coffee, 'kemang', at('10 12:00'))).toMatchObject(at('10 12:00'))
    expect(await refusal(coffee, at('11 09:30'))).toMatchObject({ data: { reason: 'slot_full' } })
  })

  test('also stops an order for now, and is filled by one', async () => {
    const { guest, coffee, timing, refusal } = await open({}, { slotLimit: 1 })
    await guest.order(coffee)
    expect(await timing(coffee)).toMatchObject({
      as_soon: 0,
      next_times: ['10 11:00', '10 11:30'].map(on),
      reason: 'Kemang is fully booked for the moment.',
    })
    expect(await refusal(coffee)).toMatchObject({ data: { reason: 'slot_full' } })
  })
})

describe('a guest who has not paid', () => {
  const TOO_MUCH = 'UNPAID_ORDER_TOO_LARGE'

  async function openWith(rules: Rules, outlet: Partial<OutletBlueprint> = {}) {
    const { shop, guest } = await open(rules, outlet)
    const order = async (qty: number, choices: Choices, who = guest) =>
      who.order([await shop.line('Americano', { qty })], 'kemang', choices)
    const sameNetwork = async () => Object.assign(await shop.guest(), { address: guest.address })
    return { shop, guest, order, sameNetwork }
  }

  test('holds half of a half hour, even as a new guest, until staff accept one', async () => {
    const { shop, order, sameNetwork } = await openWith({}, { slotLimit: 4 })
    const first = await order(1, at('11 09:00'))
    await order(1, at('11 09:00'), await sameNetwork())
    await expect(order(1, at('11 09:00'), await sameNetwork())).rejects.toThrow(TOO_MUCH)
    await order(1, at('11 09:30'))
    await order(1, at('11 09:00'), await shop.guest())
    await (await shop.staff()).move(first, 'accept')
    expect(await order(1, at('11 09:00'))).toMatchObject(at('11 09:00'))
  })

  test('holds half of a daily limit, or more of it with one small order that waits for staff', async () => {
    const { shop, order, sameNetwork } = await openWith({ Americano: { dailyLimit: 5 } })
    const whole = await order(5, at('11 09:00'))
    expect(await server.query('select suspect from orders where id = $1', [whole.id])).toEqual([
      { suspect: true },
    ])
    await expect(order(5, at('12 09:00'), await sameNetwork())).rejects.toThrow(TOO_MUCH)
    await order(3, at('12 09:00'))
    await expect(order(1, at('12 10:00'))).rejects.toThrow(TOO_MUCH)
    expect(await order(2, at('12 10:00'), await shop.guest())).toMatchObject(at('12 10:00'))
  })

  test('takes most of a large daily limit only by paying first', async () => {
    const { guest, order } = await openWith({ Americano: { dailyLimit: 20 } })
    await expect(order(20, at('11 09:00'))).rejects.toThrow(TOO_MUCH)
    const { id } = await order(20, { ...at('11 09:00'), payment: by('OQ') })
    const toCash = await guest.refusal(changePayment, { params: { id }, body: { payment: by('CD') } })
    expect(toCash.tag).toBe('PAYMENT_NOT_AVAILABLE')
  })
})

test('a holiday or shorter hours are saved only once the owner has seen the orders that they close on', async () => {
  const { shop, guest, coffee } = await open()
  const owner = await shop.staff()
  const book = (time: string) => guest.order(coffee, 'kemang', at(time))
  const [late, early, sunday] = [await book('11 16:00'), await book('11 09:00'), await book('12 16:00')]
  await guest.call(cancelOrder, { params: await book('11 10:00') })
  await guest.order(coffee, 'dago', at('11 09:00'))
  const params = (await owner.call(listOwnOutlets, {})).data[0]!
  const { data: form } = await owner.call(getOutletForm, { params })
  const refusalOf = (changes: object) =>
    owner.refusal(updateOutlet, { params, body: { ...form, ...changes } })
  const holiday = { holidays: ['2025-01-11'] }

  const shopper = { customer_name: early.customer_name, customer_phone: early.customer_phone }
  expect(await refusalOf(holiday)).toMatchObject({
    tag: 'ORDERS_BOOKED',
    data: {
      orders: [{ order_no: early.order_no, date: '2025-01-11', time: '09:00', ...shopper }, { id: late.id }],
    },
  })
  expect((await refusalOf({ week: everyDay('08:00', '15:00') })).data).toMatchObject({
    orders: [{ id: late.id }, { id: sunday.id }],
  })
  const meanwhile = await book('11 12:00')
  expect((await refusalOf({ ...holiday, orders_seen_through: early.id })).tag).toBe('ORDERS_BOOKED')

  const body = { ...form, ...holiday, orders_seen_through: meanwhile.id }
  const { data: saved } = await owner.call(updateOutlet, { params, body })
  const more = { ...saved, holidays: ['2025-01-11', '2025-01-13'] }
  expect((await owner.call(updateOutlet, { params, body: more })).data.holidays).toEqual(more.holidays)
})

describe('stock', () => {
  test('is set aside at once for a later day, and a sold-out mark stops every day', async () => {
    const { shop, guest } = await open()
    await guest.order([await shop.line('Croissant', { qty: 2 })], 'kemang', at('17 09:00'))
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 2 })
    const body = {
      items: [await shop.line('Sold Out Bun')],
      remark: 'SELF PICK-UP' as const,
      ...at('17 09:00'),
    }
    expect((await guest.refusal(calculateOrder, { query, body })).tag).toBe('STOCK_NOT_ENOUGH')
  })

  test('of what is made daily is today’s only', async () => {
    const { shop, guest, timing, refusal } = await open({ Croissant: { madeDaily: true } })
    const levels = () =>
      server.query(
        'select stock, held from stock_levels join variants on variants.id = variant_id join outlets on outlets.id = outlet_id where product_id = $1 and url_id = $2',
        [eight.product_id, 'kemang'],
      )
    const eight = await shop.line('Croissant', { qty: 8 })
    expect(await timing([eight])).toMatchObject({
      as_soon: 0,
      reason: 'Croissant has only 5 left for today.',
    })
    expect(await refusal([eight], at('10 15:00'))).toMatchObject({ data: { reason: 'sold_out_today' } })

    const later = await guest.order([eight], 'kemang', at('11 09:00'))
    await guest.order([{ ...eight, qty: 2 }], 'kemang', at('10 15:00'))
    expect(await levels()).toEqual([{ stock: 5, held: 2 }])
    await (await shop.staff()).move(later, 'accept', 'ready')
    expect(await levels()).toEqual([{ stock: 5, held: 2 }])
  })

  test('of what is made daily may be marked sold out for today, and be first counted after it was ordered', async () => {
    const { shop, guest, timing } = await open({ 'Sold Out Bun': { madeDaily: true } })
    expect(await shop.product('Sold Out Bun')).toMatchObject({ is_out_stock: 0, day_label: 'Sold out today' })
    const items = [await shop.line('Sold Out Bun', { qty: 4 })]
    expect(await timing(items)).toMatchObject({ next_times: ['11 08:30', '11 09:00'].map(on) })
    await guest.order(items, 'kemang', at('11 09:00'))

    const owner = await shop.staff()
    const form = await formOf(owner, 'Sold Out Bun')
    for (const offer of form.variants[0]!.offers) Object.assign(offer, { tracked: true, first_count: 1 })
    await save(owner, form)
    const held = 'select stock, held from stock_levels where variant_id = $1'
    expect(await server.query(held, [form.variants[0]!.id])).toEqual([
      { stock: 1, held: 0 },
      { stock: 1, held: 0 },
    ])
  })
})

describe('a product’s rules', () => {
  const RULES = {
    notice: 2,
    notice_unit: 'days' as const,
    weekdays: [1, 2, 3, 4, 5],
    dates: [{ from: '2025-01-30', to: '2025-02-02' }],
    daily_limit: 10,
    made_daily: false,
  }

  test('are set in its form, and told in the menu, in its combos too', async () => {
    const shop = await openShop(server)
    const owner = await shop.staff()
    await save(owner, { ...(await formOf(owner, 'Croissant')), day_rules: RULES })
    expect(await shop.product('Croissant')).toMatchObject({
      day_label: 'Order 2 days ahead',
      day_notes: [
        'Order at least 2 days ahead.',
        'Sold only for Monday–Friday, 30 Jan–2 Feb.',
        'Limited to 10 a day.',
      ],
    })
    expect(await shop.product('Americano')).not.toHaveProperty('day_label')
    shop.locale = 'id'
    expect(named((await shop.call(listCombos, { query })).data, 'Breakfast')).toMatchObject({
      day_label: 'Pesan H-2',
      day_notes: expect.arrayContaining(['Croissant: Terbatas 10 per hari.']),
    })
  })

  test('outlast an import, and a form that does not send them', async () => {
    const { owner, apply, exported } = await openForImport(server)
    await save(owner, { ...(await formOf(owner, 'Americano')), day_rules: RULES })
    await apply((await exported()).replace('Americano', 'Long Black'))
    await apply('Name,Category,Price,Description\nLong Black,Drinks > Coffee,17000,Strong\n')
    const form = await formOf(owner, 'Long Black')
    expect(form).toMatchObject({ description: 'Strong', day_rules: RULES })
    expect((await save(owner, { ...form, day_rules: undefined })).day_rules).toEqual(RULES)
  })

  test('cannot have dates that end before they begin', async () => {
    const owner = await (await openShop(server)).staff()
    const form = await formOf(owner, 'Americano')
    const body = { ...form, day_rules: { ...RULES, dates: [{ from: '2025-02-02', to: '2025-02-01' }] } }
    expect((await owner.refusal(updateProduct, { params: { id: form.id }, body })).message).toBe(
      'Sale dates cannot end before they begin.',
    )
  })
})
