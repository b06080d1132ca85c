import { describe, expect, test } from 'vitest'
import { listLane } from '../../src/contract/console/board.ts'
import { rescheduleOrder } from '../../src/contract/console/later-orders.ts'
import { renewOrderLink } from '../../src/contract/console/staff-orders.ts'
import { claimPayment } from '../../src/contract/shop/claims.ts'
import {
  cancelOrder,
  getOrder,
  listOrders,
  renewTrackingToken,
  trackOrder,
} from '../../src/contract/shop/orders.ts'
import { changePayment, giveRefundAccount } from '../../src/contract/shop/payments.ts'
import { getCustomer } from '../../src/contract/shop/auth.ts'
import { grantOwnOrders } from '../../src/contract/shop/realtime.ts'
import { outcomeOf } from './support/client.ts'
import { board, cancel, pay, reread, useCounter } from './support/counter.ts'
import { receive } from './support/direct.ts'
import { RINA, signIn } from './support/members.ts'
import { by, payInSandbox } from './support/payments.ts'
import { CASH, openShop, PHONE } from './support/shop.ts'
import { atLink, take } from './support/staff-orders.ts'

const { server, openCounter } = useCounter()

describe('a payment link', () => {
  test('survives a preview and two devices, and its order goes to the kitchen once it is paid', async () => {
    const { shop, staff, coffee } = await openCounter()
    const order = await take(staff, coffee, { payment: 'link', phone: PHONE, locale: 'en' })
    expect(order).toMatchObject({
      status_mark: 'waiting_for_payment',
      payment_mode_code: 'PL',
      shopper_url: order.link_url,
    })
    expect((await staff.call(listLane, { query: { lane: 'awaiting' } })).data).toMatchObject([
      { id: order.id },
    ])

    const preview = await server.app.inject({ url: order.link_url })
    expect(preview.headers).toMatchObject({
      'content-language': 'en',
      'cache-control': 'no-store',
      'x-robots-tag': 'noindex',
    })
    expect([preview.statusCode, preview.body.includes(order.order_no)]).toEqual([200, false])

    const [phone, laptop] = [atLink(shop, order), atLink(shop, order)]
    const [first, second] = [await pay(phone, order, by('OQ')), await pay(laptop, order, by('OQ'))]
    expect(second.payment_log).toEqual(first.payment_log)
    await payInSandbox(server, second)
    await server.runJobs()
    expect(await phone.reread(order)).toMatchObject({ status_mark: 'processed', is_paid: 1 })
    expect(await board(staff)).toMatchObject({
      unanswered: [],
      self_accepted: [order.id],
      data: [{ shopper_url: expect.stringContaining('/track/') }],
    })
  })

  test("takes a transfer's claim, and the account for its refund", async () => {
    const { shop, staff, coffee } = await openCounter()
    const order = await take(staff, coffee, { payment: 'link' })
    const [holder, params] = [atLink(shop, order), { id: order.id }]
    await pay(holder, order, by('MT'))
    await holder.call(claimPayment, { params, body: { account: 0 } })
    expect((await receive(staff, await reread(staff, order), 15_000)).status_mark).toBe('processed')
    const [refund] = (await cancel(staff, order)).refunds
    expect((await board(staff)).data).toMatchObject([{ shopper_url: order.link_url }])
    const body = { bank_name: 'BCA', account_number: '1234567', account_name: 'Sari' }
    const { data } = await holder.call(giveRefundAccount, {
      params: { ...params, refund_id: refund!.id },
      body,
    })
    expect(data.refunds).toMatchObject([{ status: 'due' }])
  })

  test("opens nothing else of its member's, and no other order or store", async () => {
    const { shop, staff, coffee } = await openCounter({ cash: { counter: 'members', delivery: 'nobody' } })
    const forRina = { payment: 'link', phone: RINA.phone } as const
    const [order, other] = [await take(staff, coffee, forRina), await take(staff, coffee, forRina)]
    const [holder, params] = [atLink(shop, order), { id: order.id }]
    const token = holder.headers.authorization!
    const renumbered = { authorization: token.replace(`.${order.id}.`, `.${other.id}.`) }
    const outcomes = [
      await holder.send(getCustomer),
      await holder.send(listOrders),
      await holder.send(cancelOrder, { params }),
      await holder.send(renewTrackingToken, { params }),
      await holder.send(getOrder, { params: { id: other.id } }),
      await holder.send(getOrder, { params: { id: other.id }, headers: renumbered }),
      await holder.send(changePayment, { params: { id: other.id }, body: { payment: by('OQ') } }),
      await atLink(await openShop(server), order).send(getOrder, { params }),
      await holder.send(changePayment, { params, body: { payment: CASH } }),
    ]
    expect(outcomes.map(outcomeOf)).toEqual([
      ...Array(4).fill('TOKEN_INVALID'),
      ...Array(4).fill('ORDER_NOT_FOUND'),
      'PAYMENT_NOT_AVAILABLE',
    ])
    const grants = await holder.call(grantOwnOrders, {
      body: { socket_id: '1.1', order_ids: [order.id, other.id] },
    })
    expect(grants.data.map((grant) => grant.order_id)).toEqual([order.id])

    const own = await (await signIn(shop)).reread(order)
    const tracked = await shop.call(trackOrder, { params: { token: own.tracking_token! } })
    expect(JSON.stringify([own, tracked])).not.toContain(token.split('.').at(-1))
  })

  test('is replaced by staff, with the tracking link that it showed', async () => {
    const { shop, staff, coffee } = await openCounter()
    const order = await take(staff, coffee, { payment: 'link' })
    const [holder, params] = [atLink(shop, order), { id: order.id }]
    const token = (await holder.reread(order)).tracking_token!
    const { data: renewed } = await staff.call(renewOrderLink, { params })
    expect((await holder.refusal(getOrder, { params })).status).toBe(404)
    expect((await shop.refusal(trackOrder, { params: { token } })).status).toBe(404)
    expect((await atLink(shop, renewed).reread(order)).id).toBe(order.id)
  })

  test('waits a day once its order is moved to next week', async () => {
    const { staff, coffee } = await openCounter()
    const order = await take(staff, coffee, { payment: 'link' })
    const body = { date: '2025-01-17', time: '15:00', replaces: null }
    await staff.call(rescheduleOrder, { params: order, body })
    await server.runJobsAfter(121)
    expect(await reread(staff, order)).toMatchObject({
      status_mark: 'waiting_for_payment',
      payment_deadline: '2025-01-11T10:00:00+07:00',
    })
  })

  test('waits two hours, or for a later order a day but not past its start, and staff may cancel it', async () => {
    const { shop, staff } = await openCounter()
    const items = [await shop.line('Croissant')]
    const linked = (time?: string) => take(staff, items, { payment: 'link', pickup_at: time })
    const orders = [
      await linked(),
      await linked('2025-01-10T15:00:00+07:00'),
      await linked('2025-01-15T15:00:00+07:00'),
    ]
    expect(orders.map((order) => order.payment_deadline)).toEqual([
      '2025-01-10T12:00:00+07:00',
      orders[1]!.start_at,
      '2025-01-11T10:00:00+07:00',
    ])
    const [forNow, today, nextWeek] = orders
    const attempt = await pay(atLink(shop, nextWeek!), nextWeek!, by('BT', { bank_code: 'BNI' }))
    expect(attempt.payment_log?.expired_at).toBe('2025-01-10T11:00:00+07:00')

    await cancel(staff, today!)
    await server.runJobsAfter(121)
    const states = await Promise.all(orders.map(async (order) => (await reread(staff, order)).status_mark))
    expect(states).toEqual(['cancelled', 'cancelled', 'waiting_for_payment'])
    expect((await atLink(shop, forNow!).reread(forNow!)).status_mark).toBe('cancelled')
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 1 })
  })
})
