import { describe, expect, test } from 'vitest'
import { getCustomer } from '../../src/contract/shop/auth.ts'
import { calculateOrder, placeOrder, type WireCartLine } from '../../src/contract/shop/checkout.ts'
import { cancelOrder, trackOrder } from '../../src/contract/shop/orders.ts'
import { getPoints } from '../../src/contract/shop/points.ts'
import { getVoucher, listVouchers } from '../../src/contract/shop/vouchers.ts'
import type { VoucherBlueprint } from '../../src/server/modules/stores/blueprint.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { BAYU, RINA, signIn } from './support/members.ts'
import { useServer } from './support/server.ts'
import { type Choices, openShop, type Shopper } from './support/shop.ts'

const server = useServer()
const KEMANG = { url_id: 'kemang' }

async function shopWith(...vouchers: Omit<VoucherBlueprint, 'title'>[]) {
  const shop = await openShop(server, {
    loyalty: { spendPerPoint: 5000, pointValue: 100 },
    products: CAFE.products.map((each) => (each.name === 'Americano' ? { ...each, brand: 'House' } : each)),
    members: [{ ...RINA, type: 'Student', points: 40 }, BAYU],
    vouchers: vouchers.map((voucher) => ({ title: `Offer ${voucher.code.length}`, ...voucher })),
  })
  return {
    shop,
    rina: await signIn(shop),
    bayu: await signIn(shop, BAYU),
    items: [await shop.line('Americano')],
  }
}

const quote = async (shopper: Shopper, items: WireCartLine[], choices: Choices) =>
  (await shopper.call(calculateOrder, { query: KEMANG, body: { items, ...choices } })).data

/** What the voucher takes off, or why it does not. */
async function effectOf(code: string, shopper: Shopper, items: WireCartLine[]) {
  const response = await shopper.send(calculateOrder, {
    query: KEMANG,
    body: { items, discount_voucher_code: code },
  })
  const { data, error } = response.json()
  return data?.discount_voucher_amount ?? error.data?.reason ?? error.error_tagging
}

const listed = async (shopper: Shopper, query = {}) =>
  (await shopper.call(listVouchers, { query: { ...KEMANG, ...query } })).data.map(({ code }) => code)

describe('a voucher', () => {
  test('comes off only the products, groups, brands and combos that it names', async () => {
    const rate = 1000
    const { shop, rina } = await shopWith(
      { code: 'ALL', rate },
      { code: 'PRODUCT', rate, only: { products: ['Croissant'] } },
      { code: 'GROUP', rate, only: { groups: ['Drinks'] } },
      { code: 'BRAND', rate, only: { brands: ['House'] } },
      { code: 'BOTH', rate, only: { brands: ['House'], groups: ['Bakery'] } },
      { code: 'COMBO', rate, only: { combos: ['Breakfast'] } },
    )
    const items = [
      await shop.line('Croissant'),
      await shop.line('Americano'),
      await shop.line('Kopi Susu', { variant: 'Regular' }),
      await shop.comboLine('Breakfast', ['Americano', 'Croissant']),
    ]
    const effects = []
    for (const code of ['ALL', 'PRODUCT', 'GROUP', 'BRAND', 'BOTH', 'COMBO'])
      effects.push(await effectOf(code, rina, items))

    expect(effects).toEqual([9850, 1850, 3500, 1500, 'covers_nothing', 4500])
    expect(await listed(rina, { product_id: items[1]!.product_id })).toEqual(['ALL', 'GROUP', 'BRAND'])
    expect(await listed(rina, { product_combo_id: items[3]!.product_combo_id })).toEqual(['ALL', 'COMBO'])
  })

  test('is for members, and may be for some of them only', async () => {
    const { shop, rina, bayu, items } = await shopWith(
      { code: 'ANY', amount: 1000 },
      { code: 'STUDENT', amount: 2000, memberTypes: ['Student'] },
      { code: 'BAYU', amount: 3000, members: [BAYU.name] },
    )
    const guest = await shop.guest()

    expect([await listed(rina), await listed(bayu), await listed(guest)]).toEqual([
      ['ANY', 'STUDENT'],
      ['ANY', 'BAYU'],
      [],
    ])
    expect(await effectOf('STUDENT', rina, items)).toBe(2000)
    expect(await effectOf('STUDENT', bayu, items)).toBe('not_theirs')
    expect(await effectOf('ANY', guest, items)).toBe('DISCOUNT_VOUCHER_INVALID')
  })

  test('names the minimum order that it needs', async () => {
    const { shop, rina, items } = await shopWith({ code: 'BIG', amount: 5000, minOrder: 30_000 })
    const body = { items, discount_voucher_code: 'big' }

    expect((await rina.refusal(calculateOrder, { query: KEMANG, body })).message).toBe(
      'Voucher BIG needs an order of at least Rp 30.000. Add Rp 15.000 more.',
    )
    expect(await effectOf('big', rina, [await shop.line('Americano', { qty: 2 })])).toBe(5000)
  })

  test('lasts from the first to the last minute of its days, on the outlet’s clock', async () => {
    const { shop, items } = await shopWith({
      code: 'YEAREND',
      amount: 1000,
      activeDate: '2025-12-30',
      expiryDate: '2025-12-31',
    })
    const effects = []
    for (const time of ['12-29T16:59', '12-29T17:00', '12-31T16:59', '12-31T17:00']) {
      server.setTime(`2025-${time}:00Z`)
      effects.push(await effectOf('YEAREND', await signIn(shop), items))
    }
    expect(effects).toEqual(['not_started', 1000, 1000, 'expired'])
  })

  test('is limited in all and for each member, and a cancelled order gives its use back', async () => {
    const { rina, bayu, items } = await shopWith(
      { code: 'FIRST', amount: 1000, usageLimit: 1 },
      { code: 'EACH', amount: 2000, perCustomerLimit: 1 },
    )
    const first = await rina.order(items, 'kemang', { discount_voucher_code: 'FIRST' })
    await rina.order(items, 'kemang', { discount_voucher_code: 'EACH' })

    expect(first).toMatchObject({
      discount_amount: 1000,
      discount_voucher_code: 'FIRST',
      total_amount: 14_000,
    })
    expect([await effectOf('FIRST', bayu, items), await effectOf('EACH', bayu, items)]).toEqual([
      'used_up',
      2000,
    ])
    expect([await effectOf('EACH', rina, items), await listed(rina)]).toEqual(['already_used', []])
    await rina.call(cancelOrder, { params: { id: first.id } })
    expect(await effectOf('FIRST', bayu, items)).toBe(1000)
  })

  test('that is private is reached by its whole code, and by nothing else', async () => {
    const { shop, rina, items } = await shopWith(
      { code: 'HUSH50', amount: 5000, isPublic: false },
      { code: 'HUSHED', amount: 1 },
    )
    const search = (text: string) => ({
      search_column: ['title', 'code'],
      search_text: [text, text],
      search_condition: 'OR',
    })
    expect([await listed(rina), await listed(rina, search('hush')), await listed(rina, search('%'))]).toEqual(
      [['HUSHED'], ['HUSHED'], []],
    )
    expect(await listed(rina, search('hush50'))).toEqual(['HUSH50'])

    const order = await rina.order(items, 'kemang', { discount_voucher_code: 'HUSH50' })
    const params = { id: order.discount_voucher_id! }
    const byId = { query: KEMANG, body: { items, discount_voucher_id: params.id } }
    expect((await rina.refusal(calculateOrder, byId)).tag).toBe('DISCOUNT_VOUCHER_INVALID')
    expect((await rina.refusal(getVoucher, { params })).tag).toBe('VOUCHER_NOT_FOUND')
    expect((await rina.call(getVoucher, { params, query: { code: 'HUSH50' } })).data.discount_amount).toBe(
      5000,
    )
    expect((await shop.send(trackOrder, { params: { token: order.tracking_token! } })).body).not.toContain(
      'HUSH50',
    )
  })

  test('cannot be found by trying codes out', async () => {
    const { rina, items } = await shopWith({ code: 'HUSH', amount: 5000, isPublic: false })
    for (let guess = 0; guess < 60; guess++) await effectOf(`GUESS${guess}`, rina, items)
    expect(await effectOf('HUSH', rina, items)).toBe('TOO_MANY_REQUESTS')
  })

  test('that pays for everything leaves nothing to pay online', async () => {
    const { rina, items } = await shopWith({ code: 'FREE', rate: 10_000 })
    const order = await rina.order(items, 'kemang', {
      discount_voucher_code: 'FREE',
      payment: { payment_mode_id: 2 },
    })
    expect(order).toMatchObject({
      total_amount: 0,
      status_mark: 'waiting_confirmation_resto',
      payment_log: null,
    })
  })
})

describe('points', () => {
  test('are spent on placing, returned on cancelling and earned on completion', async () => {
    const { shop, rina, items } = await shopWith()
    const balance = async () => (await rina.call(getCustomer, {})).data.loyalty_points
    expect(await quote(rina, items, {})).toMatchObject({
      point_balance: 40,
      point_redeemed: 0,
      point_earn_expected: 3,
      total: 15_000,
    })

    const regretted = await rina.order(items, 'kemang', { use_points: 1 })
    expect([regretted.point_redeemed_amount, regretted.total_amount, await balance()]).toEqual([
      4000, 11_000, 0,
    ])
    await rina.call(cancelOrder, { params: { id: regretted.id } })
    await rina.call(cancelOrder, { params: { id: regretted.id } })
    expect(await balance()).toBe(40)

    const staff = await shop.staff()
    const kept = await staff.move(
      await rina.order(items, 'kemang', { use_points: 1 }),
      'accept',
      'ready',
      'hand_over',
    )
    expect(await balance()).toBe(0)
    await staff.move(kept, 'complete', 'complete')
    const { data } = await rina.call(getPoints, { query: {} })
    expect(data.balance).toBe(2)
    expect(data.entries.map(({ kind, points }) => `${kind} ${points}`)).toEqual([
      'earned 2',
      'redeemed -40',
      'returned 40',
      'redeemed -40',
      'granted 40',
    ])
  })

  test('are not for guests', async () => {
    const { shop, items } = await shopWith()
    expect(await quote(await shop.guest(), items, { use_points: 1 })).toMatchObject({
      point_earn_expected: 0,
      point_value: 0,
      total: 15_000,
    })
  })

  test('that were spent elsewhere meanwhile stop the order, and the new figures come back', async () => {
    const { rina, items } = await shopWith()
    const stale = await rina.checkout(items, 'kemang', { use_points: 1 })
    await rina.order(items, 'kemang', { use_points: 1 })
    const response = await rina.send(placeOrder, stale)

    expect(outcomeOf(response)).toBe('TOTAL_CHANGED')
    expect(response.json().error.data).toMatchObject({ total: 15_000, quote: { point_redeemed: 0 } })
  })
})
