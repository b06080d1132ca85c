import { expect, test } from 'vitest'
import { getStaffOrder, seeReversals } from '../../../src/contract/console/board.ts'
import { getPushKey, subscribeToPush } from '../../../src/contract/console/push.ts'
import { refundOrder } from '../../../src/contract/console/refunds.ts'
import { getDayReport } from '../../../src/contract/console/reports.ts'
import { getBoard } from '../../../src/contract/console/shift.ts'
import { markRefundSent, type WirePayment } from '../../../src/contract/shop/payments.ts'
import { atOnce } from '../support/at-once.ts'
import type { Midtrans } from '../support/midtrans.ts'
import { buy, by, type GatewayRig, PAID, transferTo } from '../support/payments.ts'
import { usePushService } from '../support/push-service.ts'

export function testReversals({ server, gateway, openKeyedShop, deliver }: GatewayRig<Midtrans>): void {
  const pushService = usePushService()

  /** A croissant for Rp 18.500. */
  async function paid(payment: WirePayment, ...steps: ('accept' | 'reject' | 'ready' | 'hand_over')[]) {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, payment, 'Croissant')
    await deliver(shop, gateway.last.pay())
    const owner = await shop.staff()
    if (steps.length > 0) await owner.move(purchase.order, ...steps)
    const { params } = purchase
    const alarms = async () => (await owner.call(getBoard, {})).reversals
    return {
      shop,
      purchase,
      owner,
      alarms,
      amounts: async () => (await alarms()).map(({ amount }) => amount),
      report: async () => (await owner.call(getDayReport, { query: { url_id: 'kemang' } })).data,
      credit: (amount: number, seen = 0) =>
        owner.call(refundOrder, {
          params,
          body: { by: 'amount', amount, reason: 'Cold', seen_credit_notes: seen },
        }),
    }
  }

  test('a transfer that the bank undoes cancels its order once, owes nothing, and rings until it is seen', async () => {
    const { shop, purchase, owner, alarms, report } = await paid(transferTo('MANDIRI'), 'accept')
    const { params, order } = purchase
    server.services.config.push = pushService.settings
    const device = pushService.subscribe((await owner.call(getPushKey, {})).data.public_key)
    await owner.call(subscribeToPush, { body: device.subscription })
    const notice = gateway.last.reverse()
    await atOnce(server, 'orders', [() => deliver(shop, notice), () => deliver(shop, notice)])

    expect(await purchase.summary()).toBe('cancelled Z, taken_back 18500 refunded')
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })
    expect(await report()).toMatchObject({ sales: { count: 0, amount: 0 }, refunds_due: { count: 0 } })
    const reversal = { description: 'The payment was reversed', amount: 18_500 }
    const ringing = await alarms()
    expect(ringing).toMatchObject([{ ...reversal, order_no: order.order_no }])
    await server.runJobs()
    expect(device.messages).toMatchObject([
      { title: `Money taken back on order ${order.order_no}`, body: 'Kemang' },
    ])
    expect(await purchase.now()).not.toHaveProperty('reversals')

    for (const _tap of [1, 2])
      await owner.call(seeReversals, { params, body: { through_id: ringing[0]!.id } })
    const { data } = await owner.call(getStaffOrder, { params })
    expect([await alarms(), data.reversals]).toMatchObject([[], [reversal]])
    expect(data.translogs.map(({ event }) => event).slice(3)).toEqual([
      'take_back',
      'reverse',
      'see_take_back',
    ])
  })

  test.each([
    ['is never announced', transferTo('PERMATA'), false],
    ['is announced while the gateway is down', by('CC'), true],
  ])('a reversal that %s is found all the same', async (_how, payment, isAnnounced) => {
    const { shop, purchase } = await paid(payment)
    const notice = gateway.last.reverse()
    gateway.outage = 'bad gateway'
    if (isAnnounced) await deliver(shop, notice)
    await server.runJobsAfter(6)
    gateway.outage = null
    await server.runJobsAfter(6)
    expect(await purchase.summary()).toBe('cancelled Z, taken_back 18500 refunded')
  })

  test('a reversal closes the refund that was owed, so that the shopper is not paid twice', async () => {
    const { shop, purchase, credit } = await paid(transferTo('PERMATA'))
    await credit(5000)
    await deliver(shop, gateway.last.reverse())
    expect(await purchase.summary()).toBe('cancelled Z, by_staff 5000 refunded, taken_back 13500 refunded')
  })

  test('staff are told of a reversal after they have refunded it by hand', async () => {
    const { shop, purchase, owner, amounts } = await paid(transferTo('MANDIRI'), 'reject')
    const params = { ...purchase.params, refund_id: (await purchase.now()).refunds[0]!.id }
    await owner.call(markRefundSent, { params })
    await deliver(shop, gateway.last.reverse())
    expect([await purchase.summary(), await amounts()]).toEqual([
      'cancelled Z, cancelled 18500 refunded',
      [18_500],
    ])
  })

  test("chargebacks come off the day's sales as they grow", async () => {
    const { shop, purchase, amounts, report } = await paid(by('CC'), 'accept', 'ready', 'hand_over')
    for (const disputed of [0, 5000, 5000, 18_500]) await deliver(shop, gateway.last.chargeBack(disputed))
    expect(await purchase.summary()).toBe('picked_up Z, taken_back 5000 refunded, taken_back 13500 refunded')
    expect(await amounts()).toEqual([0, 5000, 13_500])
    expect(await report()).toMatchObject({ sales: { amount: 0 }, refunds: { count: 2, amount: 18_500 } })
  })

  test('a refund made in the dashboard comes off the order, which goes on, and only the rest is refunded later', async () => {
    const { shop, purchase, owner, amounts, credit } = await paid(by('GoPay'))
    gateway.refundInDashboard(gateway.last, 5000)
    await deliver(shop, gateway.last.describe())
    expect([await purchase.summary(), await amounts()]).toEqual([`${PAID}, taken_back 5000 refunded`, [5000]])
    await expect(credit(5000)).rejects.toThrow('the gateway has just refunded Rp 5.000')

    await owner.move(purchase.order, 'reject')
    await server.runJobs()
    expect(gateway.refunds.map(({ amount }) => amount)).toEqual([5000, 13_500])
  })

  test('a refund that was refused, and then made in the dashboard, is counted once', async () => {
    const { shop, purchase, credit } = await paid(by('GoPay'))
    gateway.refuses = 'refund'
    await credit(5000)
    await server.runJobs()
    gateway.refundInDashboard(gateway.last, 5000)
    Object.assign(gateway.refunds[0]!, { status: 'PENDING' })
    await deliver(shop, gateway.last.describe())
    expect(await purchase.summary()).toBe(`${PAID}, by_staff 5000 processing`)
    await deliver(shop, gateway.endRefund(gateway.refunds[0]!))
    expect(await purchase.summary()).toBe(`${PAID}, by_staff 5000 refunded`)
  })
}
