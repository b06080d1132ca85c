import { expect, test } from 'vitest'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { trackOrder } from '../../src/contract/shop/orders.ts'
import { giveRefundAccount, markRefundSent, type WirePayment } from '../../src/contract/shop/payments.ts'
import { deleteAccount } from '../../src/contract/shop/profile.ts'
import { outcomeOf } from './support/client.ts'
import { RINA, signIn } from './support/members.ts'
import { buy, by, Purchase, transferTo, useServerWithXendit } from './support/payments.ts'
import type { Shop } from './support/shop.ts'
import { callback } from './support/xendit-charge.ts'

const { server, xendit, openXenditShop, deliver } = useServerWithXendit()

const ACCOUNT = { bank_name: 'BCA', account_number: '1234567890', account_name: 'Sari Dewi' }
const owed = (status: string): string => `cancelled Z, cancelled 15000 ${status}`

async function payAndReject(shop: Shop, purchase: Purchase) {
  await deliver(shop, xendit.last.pay())
  const owner = await shop.staff()
  const { id, refunds } = await owner.move(purchase.order, 'reject')
  return { shop, purchase, owner, params: { id, refund_id: refunds[0]?.id ?? 0 } }
}

async function rejectedOrder(payment: WirePayment) {
  const shop = await openXenditShop()
  return payAndReject(shop, await buy(shop, payment))
}

function endRefund(status: 'SUCCEEDED' | 'FAILED'): object {
  return callback(`refund.${status.toLowerCase()}`, Object.assign(xendit.refunds[0]!, { status }))
}

test("a wallet's money goes back through the gateway, and nobody can send it a second way", async () => {
  const { shop, purchase, owner, params } = await rejectedOrder(by('DANA'))
  await server.runJobs()
  await server.runJobs()
  expect(xendit.refunds).toMatchObject([{ amount: 15_000, payment_request_id: xendit.last.id }])
  expect(await purchase.summary()).toBe(owed('processing'))
  expect((await purchase.shopper.refusal(giveRefundAccount, { params, body: ACCOUNT })).status).toBe(409)
  expect((await owner.refusal(markRefundSent, { params })).status).toBe(409)

  await deliver(shop, endRefund('SUCCEEDED'))
  await deliver(shop, endRefund('FAILED'))
  expect(await purchase.summary()).toBe(owed('refunded'))
})

test("a card's refund is sent once though its reply was lost, and is followed without a callback", async () => {
  const { purchase } = await rejectedOrder(by('CC'))
  for (const outage of ['bad gateway', 'lost reply', null] as const) {
    xendit.outage = outage
    await server.runJobs()
    expect(await purchase.summary()).toBe(owed('processing'))
  }
  endRefund('SUCCEEDED')
  await server.runJobs()
  expect([xendit.refunds.length, await purchase.summary()]).toEqual([1, owed('refunded')])
})

test('a refund that the gateway refuses, fails or never answers needs an account instead', async () => {
  const refused = await rejectedOrder(by('OQ'))
  xendit.refuses = 'refund'
  await server.runJobs()
  expect(await refused.purchase.summary()).toBe(owed('needs_account'))

  xendit.refuses = null
  const failed = await rejectedOrder(by('DANA'))
  await server.runJobs()
  await deliver(failed.shop, callback('refund.failed', endRefund('FAILED')))
  expect(await failed.purchase.summary()).toBe(owed('needs_account'))

  const { shop, purchase } = await rejectedOrder(by('LINKAJA'))
  xendit.outage = 'bad gateway'
  await server.runJobsAfter(24 * 60)
  const { data } = await shop.call(trackOrder, { params: { token: purchase.order.tracking_token ?? '' } })
  expect(data.refunds).toMatchObject([{ status: 'needs_account' }])
  expect(server.logLines.join()).toContain('outcome is unknown')
})

test("a transfer goes back by hand to the shopper's account, which a tracker never sees", async () => {
  const { shop, purchase, params } = await rejectedOrder(transferTo('BNI'))
  const { shopper, order } = purchase
  await server.runJobs()
  expect(await purchase.summary()).toBe(owed('needs_account'))

  await shopper.call(giveRefundAccount, { params, body: { ...ACCOUNT, account_number: '99999' } })
  const { data } = await shopper.call(giveRefundAccount, { params, body: ACCOUNT })
  expect(data.refunds).toMatchObject([{ status: 'due', account: ACCOUNT }])
  const tracked = await shop.call(trackOrder, { params: { token: order.tracking_token ?? '' } })
  expect(tracked.data.refunds).toMatchObject([{ status: 'due', account: null }])

  const sent = await (await shop.staff('kemang')).call(markRefundSent, { params, body: { account: ACCOUNT } })
  expect(sent.data.refunds).toMatchObject([{ status: 'refunded', account: ACCOUNT }])
  expect((await shopper.refusal(giveRefundAccount, { params, body: ACCOUNT })).status).toBe(409)
})

test("only the order's owner names the account, and only its outlet's staff record the refund", async () => {
  const { shop, purchase, params } = await rejectedOrder(transferTo('BNI'))
  const elsewhere = await openXenditShop()
  const neighbour = await buy(shop, by('CD'))
  const ownOrder = { ...params, id: neighbour.order.id }
  const replies = [
    await neighbour.shopper.send(giveRefundAccount, { params, body: ACCOUNT }),
    await (await elsewhere.guest()).send(giveRefundAccount, { params, body: ACCOUNT }),
    await (await shop.staff('dago')).send(markRefundSent, { params }),
    await (await elsewhere.staff()).send(markRefundSent, { params }),
    await neighbour.shopper.send(giveRefundAccount, { params: ownOrder, body: ACCOUNT }),
  ]
  expect(replies.map(outcomeOf)).toEqual([...Array(4).fill('ORDER_NOT_FOUND'), 'REFUND_NOT_FOUND'])
  expect(await purchase.summary()).toBe(owed('needs_account'))
})

test('cash is owed back only once it has been handed over', async () => {
  const shop = await openXenditShop()
  const owner = await shop.staff()
  const [early, late] = [await buy(shop, by('CD')), await buy(shop, by('CD'))]
  await owner.move(early.order, 'accept', 'ready')
  await owner.move(late.order, 'accept', 'ready', 'hand_over')
  for (const { params } of [early, late])
    await owner.call(moveOrder, { params, body: { event: 'cancel', reason: 'Spilt' } })

  expect(await early.summary()).toBe('cancelled cash')
  expect(await late.summary()).toBe('cancelled cash, cancelled 15000 due')
})

test('money for an order that has changed to cash goes back', async () => {
  const shop = await openXenditShop()
  const purchase = await buy(shop, by('ShopeePay'))
  await purchase.changeTo(by('CD'))
  await deliver(shop, xendit.last.pay())
  await server.runJobs()
  expect(await purchase.summary()).toBe('waiting_confirmation_resto cash, duplicate 15000 processing')
  expect(xendit.refunds).toMatchObject([{ reason: 'DUPLICATE' }])
})

test('a member who is owed money cannot leave, and afterwards leaves no phone or account behind', async () => {
  const shop = await openXenditShop({ members: [RINA] })
  const rina = await signIn(shop)
  const payment = by('LINKAJA', { redirect_url: 'https://shop.example/rina' })
  const order = await rina.order([await shop.line('Americano')], 'kemang', { payment })
  const { owner, params } = await payAndReject(shop, new Purchase(rina, order))
  xendit.refuses = 'refund'
  await server.runJobs()
  await rina.call(giveRefundAccount, { params, body: ACCOUNT })
  const leaving = { body: { password: RINA.password } }
  expect(await rina.refusal(deleteAccount, leaving)).toMatchObject({
    tag: 'ORDERS_UNDER_WAY',
    message: expect.stringContaining('refund'),
  })

  await owner.call(markRefundSent, { params })
  expect(outcomeOf(await rina.send(deleteAccount, leaving))).toBe('ok')
  const kept = await server.query(
    'select phone, redirect_url, account, sent_by from payment_attempts join refunds using (order_id) where order_id = $1',
    [order.id],
  )
  expect(kept).toEqual([{ phone: null, redirect_url: null, account: null, sent_by: 'Budi' }])
})
