import { expect, test } from 'vitest'
import {
  createPromotion,
  deletePromotion,
  endPromotion,
  getPromotion,
  listPromotions,
  NEW_PROMOTION,
  updatePromotion,
} from '../../src/contract/console/automatic-promotions.ts'
import { previewChange } from '../../src/contract/console/changes.ts'
import { deleteProduct } from '../../src/contract/console/products.ts'
import { refundOrder } from '../../src/contract/console/refunds.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { payTableBill } from '../../src/contract/shop/bills.ts'
import { calculateOrder, placeOrder, type WireCartLine } from '../../src/contract/shop/checkout.ts'
import { cancelOrder, trackOrder } from '../../src/contract/shop/orders.ts'
import { getOutlet } from '../../src/contract/shop/outlets.ts'
import { deleteAccount } from '../../src/contract/shop/profile.ts'
import { atOnce } from './support/at-once.ts'
import { join, ON_THE_BILL } from './support/bills.ts'
import { CAFE } from './support/cafe.ts'
import { change, editOf, latest, setQuantity } from './support/changes.ts'
import { outcomeOf } from './support/client.ts'
import { NEARBY } from './support/courier-shop.ts'
import { BAYU, register, RINA, signIn } from './support/members.ts'
import { by } from './support/payments.ts'
import { BUY_2_GET_1, COMBINES, productsNamed, promote } from './support/promotions.ts'
import { useServer } from './support/server.ts'
import { type Choices, openShop, PASSWORD, PHONE, type Shop, type Shopper } from './support/shop.ts'
import { take } from './support/staff-orders.ts'
import { openRoom, sitDown, tableOnFloor } from './support/tables.ts'

const server = useServer()
const FRIDAY_MORNING = '2025-01-10T10:00:00+07:00'

const quote = async (shopper: Shopper, items: WireCartLine[], choices: Choices = {}, outlet = 'kemang') =>
  (await shopper.call(calculateOrder, { query: { url_id: outlet }, body: { items, ...choices } })).data
const plain = (text?: string) => text?.replaceAll('\u00a0', ' ')
const notesOf = async (...asked: Parameters<typeof quote>) =>
  (await quote(...asked)).offer_notes?.map(({ text }) => plain(text))
const given = ({ promotions }: { promotions?: { name: string; amount: number }[] }) =>
  promotions?.map(({ name, amount }) => `${name} ${amount}`)
const offersAt = async (shop: Shop, id = 'kemang') =>
  (await shop.call(getOutlet, { params: { id }, query: {} })).data.offers?.map(({ summary }) =>
    plain(summary),
  )

test('an offer is on the menu, the cart says what is missing, and every kind of order gets it', async () => {
  const shop = await openRoom(server)
  const [owner, guest] = [await shop.staff(), await shop.guest()]
  const americanos = async (qty: number) => [await shop.line('Americano', { qty })]
  expect(await offersAt(shop)).toBeUndefined()
  const { klasifikasi_id: coffee } = await shop.product('Americano')
  await promote(owner, { ...BUY_2_GET_1, scope: { product_ids: [], group_ids: [coffee!], combo_ids: [] } })
  // Neither is sold at Kemang, and one is sold nowhere.
  await promote(owner, { rate: 10, scope: await productsNamed(shop, 'Dago Mug', 'Secret Brew') })

  expect(await offersAt(shop)).toEqual(['Buy 2 Coffee, get 1 free'])
  expect(await offersAt(shop, 'dago')).toEqual(['Buy 2 Coffee, get 1 free', '10% off Dago Mug'])
  expect(await shop.product('Americano')).toMatchObject({
    offer_label: 'Buy 2, get 1 free',
    offer_notes: ['Buy 2 Coffee, get 1 free'],
  })
  expect(await shop.product('Croissant')).not.toHaveProperty('offer_notes')
  expect(await notesOf(guest, await americanos(2))).toEqual(['Add 1 more Americano to get 1 free.'])
  expect(await notesOf(guest, [await shop.line('Croissant')])).toBeUndefined()

  const items = await americanos(3)
  const own = await guest.order(items)
  const tracked = (await shop.call(trackOrder, { params: { token: own.tracking_token! } })).data
  for (const order of [own, tracked, await (await sitDown(shop)).round(items), await take(owner, items)]) {
    expect(order).toMatchObject({ order_amount: 45_000, discount_sales_amount: 15_000, total_amount: 30_000 })
    expect(given(order)).toEqual(['Third free 15000'])
  }
})

test('hours and outlets are judged at the time that the order is for, and the menu follows the clock', async () => {
  const shop = await openShop(server)
  const [owner, guest, items] = [await shop.staff(), await shop.guest(), [await shop.line('Americano')]]
  const kemang = (await shop.call(getOutlet, { params: { id: 'kemang' }, query: {} })).data.id
  const hours = [{ weekdays: [5], start: '14:00', end: '17:00' }]
  await promote(owner, {
    name: 'Happy hour',
    rate: 20,
    hours,
    expiry_date: '2025-01-10',
    outlet_ids: [kemang],
  })
  const at = (time: string): Choices => ({ remark: 'SELF PICK-UP', pickup_at: `2025-01-${time}:00+07:00` })
  const label = async () => (await shop.product('Americano')).offer_label

  expect(await offersAt(shop)).toEqual(['20% off everything · Fri 14:00–17:00 · until 10 Jan 2025'])
  expect([await label(), given(await quote(guest, items))]).toEqual([undefined, undefined])
  expect(given(await quote(guest, items, at('10T15:00')))).toEqual(['Happy hour 3000'])
  expect(given(await quote(guest, items, at('10T15:00'), 'dago'))).toBeUndefined()
  server.setTime('2025-01-10T14:00:00+07:00')
  expect(await label()).toBe('20% off')

  server.setTime('2025-01-10T16:59:00+07:00')
  const late = await shop.guest()
  expect(await notesOf(late, items, at('10T18:00'))).toEqual([
    '“Happy hour” does not hold at the time that this order is for: Fri 14:00–17:00 · until 10 Jan 2025.',
  ])
  const seen = await late.checkout(items)
  server.passMinutes(1)
  expect(await late.refusal(placeOrder, seen)).toMatchObject({
    tag: 'TOTAL_CHANGED',
    data: { total: 15_000 },
  })
  server.setTime('2025-01-11T00:00:00+07:00')
  expect(await offersAt(shop)).toBeUndefined()
  server.setTime(FRIDAY_MORNING)
})

test('free delivery comes off the fee, follows a change, and is not refunded with the goods', async () => {
  const delivery = { freeRadiusKm: 0, maxRadiusKm: 10, minimumOrder: 0, costPerKm: 2000 }
  const shop = await openShop(server, { outlets: [{ ...CAFE.outlets[0]!, delivery }, CAFE.outlets[1]!] })
  const [owner, guest] = [await shop.staff(), await shop.guest()]
  await promote(owner, { name: 'Ongkir', kind: 'delivery', min_order: 42_000, usage_limit: 1, ...COMBINES })
  await promote(owner, {
    ...BUY_2_GET_1,
    buy_qty: 3,
    scope: await productsNamed(shop, 'Americano'),
    ...COMBINES,
  })
  const address = (await guest.call(createAddress, { body: NEARBY })).data
  const delivered: Choices = { remark: 'DELIVERY', shipping_address_id: address.id }
  const croissants = [await shop.line('Croissant', { qty: 2 })]

  expect(await offersAt(shop, 'dago')).toHaveLength(1)
  expect(await notesOf(guest, croissants, delivered)).toEqual(['Add Rp 5.000 for free delivery.'])
  expect(await notesOf(guest, croissants, { remark: 'SELF PICK-UP' })).toBeUndefined()
  const order = await guest.order([await shop.line('Americano', { qty: 3 })], 'kemang', delivered)
  const fee = order.shipping_cost
  expect(order).toMatchObject({ total_amount: 45_000, promotions: [{ amount: fee, is_for_delivery: 1 }] })

  // It keeps its terms, and its use of the limited one, though both promotions have ended.
  for (const { id } of (await owner.call(listPromotions, { query: {} })).data)
    await owner.call(endPromotion, { params: { id }, body: { ended: true } })
  const smaller = await change(owner, order, setQuantity(0, 2))
  expect([smaller.total_amount, given(smaller)]).toEqual([30_000 + fee, undefined])
  const larger = await change(owner, order, setQuantity(0, 4))
  expect(larger).toMatchObject({ total_amount: 45_000, items: [{ qty: 4 }] })
  expect(given(larger)).toEqual(['Third free 15000', `Ongkir ${fee}`])
  expect((await owner.call(listPromotions, { query: {} })).data.map(({ uses }) => uses)).toEqual([1, 1])

  await owner.move(order, 'accept', 'dispatch', 'hand_over')
  const body = {
    by: 'lines' as const,
    lines: [{ position: 0, qty: 4 }],
    reason: 'Cold',
    seen_credit_notes: 0,
    revision: 2,
  }
  const refunded = (await owner.call(refundOrder, { params: { id: order.id }, body })).data
  expect(refunded.credit_notes).toMatchObject([{ amount: 45_000 }])
})

test('where they do not combine, the shopper gets the better deal, is told, and keeps the voucher', async () => {
  const vouchers = [{ title: 'Once', code: 'ONCE', amount: 10_000, perCustomerLimit: 1 }]
  const shop = await openShop(server, { members: [RINA], vouchers })
  const rina = await signIn(shop)
  await promote(await shop.staff(), { name: 'Quarter', kind: 'order', rate: 25 })
  const voucher = { discount_voucher_code: 'ONCE' }
  const [one, four] = [[await shop.line('Americano')], [await shop.line('Americano', { qty: 4 })]]

  expect(await notesOf(rina, four, voucher)).toEqual([
    'The better deal applies: “Quarter”. It cannot be combined with your voucher.',
  ])
  expect(await rina.order(four, 'kemang', voucher)).toMatchObject({
    total_amount: 45_000,
    discount_voucher_id: null,
  })
  expect(await notesOf(rina, one, voucher)).toEqual([
    'The better deal applies: your voucher. It cannot be combined with “Quarter”.',
  ])
  expect(await rina.order(one, 'kemang', voucher)).toMatchObject({
    total_amount: 5000,
    discount_voucher_code: 'ONCE',
  })
})

test('a voucher for what a promotion has made free is not used up', async () => {
  const vouchers = [{ title: 'Once', code: 'ONCE', amount: 10_000, perCustomerLimit: 1 }]
  const shop = await openShop(server, { members: [RINA], vouchers })
  const [rina, voucher] = [await signIn(shop), { discount_voucher_code: 'ONCE' }]
  const scope = await productsNamed(shop, 'Americano')
  await promote(await shop.staff(), { kind: 'products', rate: 100, scope, ...COMBINES })
  const items = [await shop.line('Americano')]

  expect(await notesOf(rina, items, voucher)).toEqual([
    'What your voucher covers is already free, so you keep it for another order.',
  ])
  for (const _ of [1, 2])
    expect(await rina.order(items, 'kemang', voucher)).toMatchObject({ discount_voucher_id: null })
})

test('a unit that was refunded cannot earn a free one through a change', async () => {
  const shop = await openShop(server)
  const owner = await shop.staff()
  await promote(owner, BUY_2_GET_1)
  const order = await take(owner, [await shop.line('Americano', { qty: 2 })], { payment: 'CD' })
  await owner.call(refundOrder, {
    params: { id: order.id },
    body: { by: 'lines', lines: [{ position: 0, qty: 1 }], reason: 'Spilt', seen_credit_notes: 0 },
  })

  const body = editOf(await latest(owner, order), setQuantity(0, 3))
  expect((await owner.refusal(previewChange, { params: { id: order.id }, body })).message).toContain(
    'Items that were refunded',
  )
  // Three are kept, and two are paid for.
  expect((await change(owner, order, setQuantity(0, 4))).total_amount).toBe(45_000)
})

test("a member who has only paid a friend's bill still has their first order", async () => {
  const shop = await openRoom(server, { billsAtEnd: true }, { members: [RINA] })
  const [owner, host, rina] = [await shop.staff(), await sitDown(shop), await signIn(shop)]
  const items = [await shop.line('Americano')]
  await promote(owner, { name: 'Welcome', kind: 'first_order', rate: 20 })
  await owner.move(await host.round(items, ON_THE_BILL), 'accept')
  const { pass } = await join(shop, host)

  await rina.call(payTableBill, { params: { pass }, body: { total: 15_000, payment: by('OQ') } })

  expect(given(await rina.order(items))).toEqual(['Welcome 3000'])
})

test('a fixed amount comes off once for a sitting, whoever places its rounds', async () => {
  const shop = await openRoom(server, { billsAtEnd: true })
  const [owner, ani] = [await shop.staff(), await sitDown(shop)]
  const americanos = async (qty: number) => [await shop.line('Americano', { qty })]
  const two = await americanos(2)
  await promote(owner, { name: 'Flat', kind: 'order', amount: 5000, min_order: 30_000, ...COMBINES })
  await promote(owner, { name: 'Tenth', kind: 'order', rate: 10, min_order: 30_000, ...COMBINES })
  const hasFlat = (order: Parameters<typeof given>[0]) => given(order)?.includes('Flat 5000')

  const small = await owner.move(await ani.round(await americanos(1), ON_THE_BILL), 'accept')
  const first = await owner.move(await ani.round(two, ON_THE_BILL), 'accept')
  expect(hasFlat(first)).toBe(true)
  const newcomer = await sitDown(shop)
  expect(await notesOf(newcomer, two, newcomer.atTable)).toEqual([
    '“Flat” is given once for a table, and yours has had it.',
  ])
  const atTable = { way: 'table', table_id: (await tableOnFloor(owner)).id } as const
  for (const round of [
    await ani.round(two, ON_THE_BILL),
    await take(owner, two, atTable),
    await change(owner, small, setQuantity(0, 2)),
  ])
    expect(given(round)).toEqual(['Tenth 3000'])
  expect(hasFlat(await (await sitDown(shop, 'meja-2')).round(two, ON_THE_BILL))).toBe(true)

  await owner.call(moveOrder, { params: { id: first.id }, body: { event: 'cancel', reason: 'Spilled' } })
  expect(hasFlat(await ani.round(two, ON_THE_BILL))).toBe(true)
})

test('the last uses go to as many orders as there are, and come back on cancelling and on expiry', async () => {
  const shop = await openShop(server)
  const items = [await shop.line('Americano')]
  await promote(await shop.staff(), { amount: 5000, usage_limit: 2 })
  const guests = [await shop.guest(), await shop.guest(), await shop.guest()]
  const tries = []
  for (const [index, guest] of guests.entries()) {
    guest.address = `203.0.113.${index + 1}`
    const request = await guest.checkout(items, 'kemang', { payment: by('OQ') })
    tries.push(() => guest.send(placeOrder, request))
  }
  const replies = await atOnce(server, 'promotions', tries)
  expect(replies.map(outcomeOf).toSorted()).toEqual(['TOTAL_CHANGED', 'ok', 'ok'])
  expect(await offersAt(shop)).toBeUndefined()

  const winner = replies.findIndex(({ statusCode }) => statusCode === 200)
  await guests[winner]!.call(cancelOrder, { params: { id: replies[winner]!.json().data.id } })
  expect((await guests[winner]!.order(items)).total_amount).toBe(10_000)
  expect((await quote(guests[0]!, items)).total).toBe(15_000)
  await guests[winner]!.order(items)
  await server.runJobsAfter(61)
  expect((await quote(await shop.guest(), items)).total).toBe(10_000)
  server.setTime(FRIDAY_MORNING)
})

test('a first-order discount is had once by a proven number, and tells a guest nothing', async () => {
  const shop = await openShop(server, { members: [RINA, { ...BAYU, phone: PHONE }] })
  const [owner, rina, items] = [await shop.staff(), await signIn(shop), [await shop.line('Americano')]]
  await promote(owner, { name: 'Welcome', kind: 'first_order', rate: 20 })

  const guest = await shop.guest()
  const asStranger = await quote(guest, items)
  expect(asStranger).toMatchObject({
    total: 15_000,
    offer_notes: [{ kind: 'log_in', text: 'Log in or register: 20% off your first order · for members' }],
  })
  await guest.order(items)
  expect(await quote(await shop.guest(), items)).toEqual(asStranger)
  // His number is the one that the guest ordered with.
  expect((await quote(await signIn(shop, BAYU), items)).total).toBe(15_000)

  const byStaff = await take(owner, items, { phone: RINA.phone })
  expect(byStaff.total_amount).toBe(15_000)
  await owner.call(moveOrder, { params: { id: byStaff.id }, body: { event: 'cancel', reason: 'Left' } })
  const requests = [await rina.checkout(items), await rina.checkout(items)]
  const replies = await atOnce(
    server,
    'customers',
    requests.map((request) => () => rina.send(placeOrder, request)),
  )
  expect(replies.map(outcomeOf).toSorted()).toEqual(['TOTAL_CHANGED', 'ok'])
  const order = replies.find(({ statusCode }) => statusCode === 200)!.json().data
  expect(given(order)).toEqual(['Welcome 3000'])

  await owner.move(order, 'accept', 'ready', 'hand_over', 'complete')
  await rina.call(deleteAccount, { body: { password: PASSWORD } })
  expect((await quote(await register(shop, await shop.visitor()), items)).total).toBe(15_000)
})

test('a limit for each customer is counted for each member', async () => {
  const shop = await openShop(server, { members: [RINA, BAYU] })
  const [rina, items] = [await signIn(shop), [await shop.line('Americano')]]
  await promote(await shop.staff(), { amount: 5000, per_customer_limit: 1 })

  expect(plain((await shop.product('Americano')).offer_label)).toBe('Members: Rp 5.000 off')
  const totals = []
  for (const shopper of [rina, rina, await signIn(shop, BAYU), await shop.guest()])
    totals.push((await shopper.order(items)).total_amount)
  expect(totals).toEqual([10_000, 15_000, 10_000, 15_000])
})

test('deleting an account and registering again carries on with the limits of promotions and vouchers', async () => {
  const vouchers = [{ title: 'Twice', code: 'TWICE', amount: 1000, perCustomerLimit: 2 }]
  const shop = await openShop(server, { members: [BAYU], vouchers })
  const [owner, items] = [await shop.staff(), [await shop.line('Americano')]]
  await promote(owner, { amount: 5000, per_customer_limit: 2, with_voucher: true })
  const withVoucher = { discount_voucher_code: 'TWICE' }
  for (let life = 0; life < 2; life++) {
    const rina = await register(shop, await shop.visitor())
    const order = await rina.order(items, 'kemang', withVoucher)
    expect(order.total_amount).toBe(9000)
    await owner.move(order, 'accept', 'ready', 'hand_over', 'complete')
    await rina.call(deleteAccount, { body: { password: PASSWORD } })
    server.passMinutes(5)
  }
  const rina = await register(shop, await shop.visitor())
  expect((await quote(rina, items)).total).toBe(15_000)
  await expect(rina.order(items, 'kemang', withVoucher)).rejects.toThrow('already_used')
  expect((await (await signIn(shop, BAYU)).order(items, 'kemang', withVoucher)).total_amount).toBe(9000)
})

test('the owner edits, ends and deletes a promotion, and one that makes no sense is refused', async () => {
  const shop = await openShop(server)
  const [owner, scope] = [await shop.staff(), await productsNamed(shop, 'Teh Tarik')]
  const tiers = [
    { qty: 10, price: 9000 },
    { qty: 5, price: 10_000 },
  ]
  const nonsense = [
    ['rate', { rate: 10, amount: 1000 }],
    ['buy_qty', { ...BUY_2_GET_1, buy_qty: 0 }],
    ['tiers', { kind: 'quantity', tiers: [...tiers, { qty: 20, price: 9500 }] }],
    ['tiers', { kind: 'bundle', tiers }],
    ['scope', { rate: 10, scope: { ...scope, product_ids: [] } }],
    ['scope', { rate: 10, scope: { ...scope, group_ids: [999_999] } }],
    ['outlet_ids', { rate: 10, outlet_ids: [999_999] }],
    ['expiry_date', { rate: 10, active_date: '2025-02-02', expiry_date: '2025-02-01' }],
  ] as const
  for (const [field, fields] of nonsense) {
    const body = { ...NEW_PROMOTION, name: 'Promo', ...fields }
    expect((await owner.refusal(createPromotion, { body })).message).toContain(field)
  }

  const made = await promote(owner, { kind: 'quantity', tiers, scope })
  const params = { id: made.id }
  expect(plain(made.summary)).toBe('Teh Tarik: Rp 10.000 each from 5, Rp 9.000 each from 10')
  const body = { ...made, active_date: '2025-03-01' }
  const edited = (await owner.call(updatePromotion, { params, body })).data
  expect(edited.status).toBe('scheduled')
  expect((await owner.call(getPromotion, { params })).data).toEqual(edited)
  expect((await owner.refusal(updatePromotion, { params, body })).tag).toBe('EDIT_CONFLICT')
  const tea = { params: { id: scope.product_ids[0]! } }
  expect((await owner.refusal(deleteProduct, tea)).message).toContain('a promotion names it: Promo')

  await owner.call(deletePromotion, { params })
  await owner.call(deleteProduct, tea)
  expect(await server.query('select has_promotions from stores where id = $1', [shop.store.id])).toEqual([
    { has_promotions: false },
  ])
})
