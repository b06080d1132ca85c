import { expect, test } from 'vitest'
import { getBoard, moveOrder } from '../../src/contract/console/shift.ts'
import {
  enterWaybill,
  listOwedRefunds,
  retryRefund,
  searchOrders,
} from '../../src/contract/console/orders.ts'
import { rebookCourier } from '../../src/contract/shop/couriers.ts'
import type { WireOrder } from '../../src/contract/shop/orders.ts'
import { giveRefundAccount, markRefundSent, type WirePayment } from '../../src/contract/shop/payments.ts'
import { atOnce } from './support/at-once.ts'
import { outcomeOf } from './support/client.ts'
import { walkIn } from './support/courier-shop.ts'
import { buy, by, transferTo, useServerWithXendit, payInSandbox } from './support/payments.ts'
import { openShop, type Shop } from './support/shop.ts'
import { callback } from './support/xendit-charge.ts'

const { server, xendit, openXenditShop, deliver } = useServerWithXendit()

async function colleague(shop: Shop, name = 'Wati') {
  const staff = await shop.staff('kemang')
  await server.query('update staff set name = $1 where email = $2', [name, staff.email])
  return staff
}

async function activityOf({ store }: Shop) {
  const sql =
    "select staff_name || ': ' || (deed->>'en') as line from activity where store_id = $1 order by id"
  return ((await server.query(sql, [store.id])) as { line: string }[]).map(({ line }) => line)
}

const lastStep = ({ translogs }: WireOrder) =>
  `${translogs.at(-1)?.event} by ${translogs.at(-1)?.action_by_name}`

test('of two staff who take the same step, the second is told who was first', async () => {
  const shop = await openShop(server)
  const { order, params } = await buy(shop, by('CD'))
  const [budi, wati] = [await shop.staff(), await colleague(shop)]
  await wati.move(order, 'accept', 'accept')
  for (const event of ['accept', 'reject']) {
    expect(await budi.refusal(moveOrder, { params, body: { event } })).toMatchObject({
      tag: 'ORDER_STATE_CONFLICT',
      message: expect.stringContaining('Last step: Order accepted (Wati)'),
    })
  }
  const { data } = await budi.call(moveOrder, { params, body: { event: 'cancel', reason: 'No milk' } })
  expect(lastStep(data)).toBe('cancel by Budi')
  expect(await activityOf(shop)).toEqual([
    `Wati: Accepted order ${order.order_no} at Kemang`,
    `Budi: Cancelled order ${order.order_no} at Kemang: No milk`,
  ])
})

test('two staff with one name are not taken for one, in a step or in a refund', async () => {
  const shop = await openShop(server)
  const { order, params } = await buy(shop, by('CD'))
  const [first, second] = [await colleague(shop), await colleague(shop)]
  await first.move(order, 'accept')
  const repeated = await second.refusal(moveOrder, { params, body: { event: 'accept' } })
  expect(repeated.tag).toBe('ORDER_STATE_CONFLICT')

  await first.move(order, 'ready', 'hand_over')
  const { data } = await first.call(moveOrder, { params, body: { event: 'cancel', reason: 'Spilled' } })
  const refund = { params: { ...params, refund_id: data.refunds[0]!.id } }
  const outcomes = []
  // A retry repeats its key. Another device on the same login does not, and must be told.
  for (const [staff, key] of [
    [first, 'till'],
    [first, 'till'],
    [first, 'phone'],
    [second, 'till'],
  ] as const)
    outcomes.push(
      outcomeOf(await staff.send(markRefundSent, { ...refund, headers: { 'idempotency-key': key } })),
    )
  expect(outcomes).toEqual(['ok', 'ok', 'ORDER_STATE_CONFLICT', 'ORDER_STATE_CONFLICT'])
})

test("an order is found by number, name or phone however they are typed, at one's own outlets", async () => {
  const shop = await openShop(server)
  const line = await shop.line('Americano')
  const sari = await (await shop.guest('Sari Dewi')).order([line])
  const joko = await (await shop.guest('Joko 100%')).order([line])
  const staff = await shop.staff('kemang')
  const found = async (q: string, who = staff) =>
    (await who.call(searchOrders, { query: { q } })).data.map(({ id }) => id)

  for (const q of [sari.order_no, `#${sari.order_no.toLowerCase().replace('-', ' ')}`, 'sari  DEW'])
    expect(await found(q)).toEqual([sari.id])
  for (const q of ['0812-9988-7766', '+62 812 9988', '887766'])
    expect(await found(q)).toEqual([joko.id, sari.id])
  expect([await found('00%'), await found('%%%'), await found('S_ri'), await found('ab\\')]).toEqual([
    [joko.id],
    [],
    [],
    [],
  ])
  expect(await found('Sari', await shop.staff('dago'))).toEqual([])
  expect(await found('Sari', await (await openShop(server)).staff())).toEqual([])
  expect((await staff.refusal(searchOrders, { query: { q: 'Sa' } })).status).toBe(400)
})

async function paidDelivery(rateId: string | null) {
  const buyer = await walkIn(server)
  const order = await buyer.guest.order(buyer.items, 'kemang', buyer.delivery(rateId))
  await payInSandbox(server, order)
  return {
    shop: buyer.shop,
    guest: buyer.guest,
    order,
    params: { id: order.id },
    staff: await buyer.shop.staff('kemang'),
  }
}

const WAYBILL = { courier_name: 'JNE', waybill: 'JP123', replaces: null }

test('a waybill entered by hand reaches the shopper, and a colleague cannot overwrite it unawares', async () => {
  const { shop, guest, order, params, staff } = await paidDelivery(null)
  expect((await staff.refusal(enterWaybill, { params, body: WAYBILL })).status).toBe(409)
  await staff.move(order, 'accept')
  expect((await (await shop.staff('dago')).refusal(enterWaybill, { params, body: WAYBILL })).status).toBe(404)
  expect(lastStep((await staff.call(enterWaybill, { params, body: WAYBILL })).data)).toBe('waybill by Budi')
  const seen = await guest.reread(order)
  expect(seen).toMatchObject({
    shipping_track_no: 'JP123',
    shipping_courier_name: 'JNE',
    shipping_log: { shipper: { status: 'active' } },
  })
  expect(lastStep(seen)).toBe('accept by Kemang')

  const wati = await colleague(shop)
  const body = { ...WAYBILL, waybill: 'JP456' }
  expect((await wati.refusal(enterWaybill, { params, body })).tag).toBe('EDIT_CONFLICT')
  await wati.call(enterWaybill, { params, body: { ...body, replaces: 'JP123' } })
  expect((await staff.move(order, 'accept', 'dispatch')).shipping_track_no).toBe('JP456')
  expect(await activityOf(shop)).toContain(
    `Wati: Entered a waybill for order ${order.order_no} at Kemang: JNE JP456`,
  )
})

test('a booking that fell through is booked again or replaced by a waybill, never both', async () => {
  const { order, params, staff } = await paidDelivery('kurir-uji:instant')
  const fallThrough = () =>
    server.query("update courier_bookings set stage = 'failed' where order_id = $1", [order.id])
  await staff.move(order, 'accept')
  await fallThrough()
  expect(lastStep((await staff.call(rebookCourier, { params })).data)).toBe('rebook by Budi')
  expect((await staff.refusal(enterWaybill, { params, body: WAYBILL })).message).toContain(
    'A courier is booked',
  )
  await fallThrough()
  await staff.call(enterWaybill, { params, body: WAYBILL })
  expect((await staff.refusal(rebookCourier, { params })).status).toBe(409)
})

async function rejected(payment: WirePayment) {
  const shop = await openXenditShop()
  const purchase = await buy(shop, payment)
  await deliver(shop, xendit.last.pay())
  const owner = await shop.staff()
  const { id, refunds } = await owner.move(purchase.order, 'reject')
  const owed = async (staff = owner) => (await staff.call(listOwedRefunds, { query: {} })).data
  return { shop, purchase, owner, owed, params: { id, refund_id: refunds[0]?.id ?? 0 } }
}

test("a refund is listed with the shopper's account until one member of staff records it", async () => {
  const { shop, purchase, owner, owed, params } = await rejected(transferTo('BNI'))
  const account = { bank_name: 'BCA', account_number: '1234567890', account_name: 'Sari Dewi' }
  await purchase.shopper.call(giveRefundAccount, { params, body: account })
  expect(await owed()).toMatchObject([{ refund: { amount: 15_000, account }, gateway_outcome: null }])
  expect((await owner.call(getBoard, { query: {} })).refunds_owed).toBe(1)
  expect([await owed(await shop.staff('dago')), await owed(await (await openShop(server)).staff())]).toEqual([
    [],
    [],
  ])
  expect((await owner.refusal(retryRefund, { params })).message).toContain('Send it by hand')

  const both = [owner, await colleague(shop)].map((staff) => () => staff.send(markRefundSent, { params }))
  expect((await atOnce(server, 'orders', both)).map(outcomeOf).toSorted()).toEqual([
    'ORDER_STATE_CONFLICT',
    'ok',
  ])
  expect(await owed()).toEqual([])
  expect((await activityOf(shop)).filter((line) => line.includes('refund by hand'))).toHaveLength(1)
})

test('a refund that the gateway failed is sent through it again, once, and old news does not undo that', async () => {
  const { shop, purchase, owner, owed, params } = await rejected(by('DANA'))
  await server.runJobs()
  const failure = callback('refund.failed', Object.assign(xendit.refunds[0]!, { status: 'FAILED' }))
  await deliver(shop, failure)
  expect(await owed()).toMatchObject([{ gateway_outcome: 'refused' }])

  expect((await (await shop.staff('dago')).refusal(retryRefund, { params })).status).toBe(404)
  expect(lastStep((await owner.call(retryRefund, { params })).data)).toBe('retry_refund by Budi')
  await server.runJobs()
  await deliver(shop, failure)
  for (const endpoint of [retryRefund, markRefundSent])
    expect((await owner.refusal(endpoint, { params })).status).toBe(409)
  expect(xendit.refunds.map(({ status }) => status)).toEqual(['FAILED', 'PENDING'])

  await deliver(
    shop,
    callback('refund.succeeded', Object.assign(xendit.refunds[1]!, { status: 'SUCCEEDED' })),
  )
  expect(await purchase.summary()).toBe('cancelled Z, cancelled 15000 refunded')
  expect((await owner.refusal(markRefundSent, { params })).message).toContain('by the gateway')
})

test('a refund that the gateway may have sent is flagged, and is not asked for again', async () => {
  const { owner, owed, params } = await rejected(by('DANA'))
  xendit.outage = 'bad gateway'
  await server.runJobsAfter(24 * 60)
  expect(await owed()).toMatchObject([{ gateway_outcome: 'unknown' }])
  expect((await owner.refusal(retryRefund, { params })).status).toBe(409)
})
