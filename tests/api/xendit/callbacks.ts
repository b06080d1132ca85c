import { expect, test } from 'vitest'
import { cancelOrder } from '../../../src/contract/shop/orders.ts'
import { checkPayment } from '../../../src/contract/shop/payments.ts'
import { atOnce } from '../support/at-once.ts'
import { outcomeOf } from '../support/client.ts'
import { buy, by, FAILED, PAID, transferTo, WAITING, type XenditRig } from '../support/payments.ts'
import { callback } from '../support/xendit-charge.ts'

export function testCallbacks({ server, xendit, openXenditShop, deliver }: XenditRig): void {
  test('two callbacks and a status check at once pay the order once', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, by('OQ'), 'Croissant')
    const paid = xendit.last.pay()
    const check = async () =>
      (await purchase.shopper.call(checkPayment, { params: purchase.params })).data.is_paid
    const answers = await atOnce(server, 'orders', [
      check,
      () => deliver(shop, paid),
      () => deliver(shop, paid),
    ])

    expect([answers, await purchase.summary()]).toEqual([[1, 200, 200], PAID])
    expect((await purchase.now()).translogs.map((log) => log.event)).toEqual(['place', 'pay'])
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 1 })
  })

  test('money that arrives as the shopper cancels either pays the order or is owed back', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, transferTo('BNI'))
    const paid = xendit.last.pay()
    const cancel = async () =>
      (await purchase.shopper.send(cancelOrder, { params: purchase.params })).statusCode
    const [cancelled] = await atOnce(server, 'orders', [cancel, () => deliver(shop, paid)])
    expect([
      [406, PAID],
      [200, 'cancelled X, late 15000 needs_account'],
    ]).toContainEqual([cancelled, await purchase.summary()])
  })

  test("a forged callback, another store's and a malformed one pay nothing", async () => {
    const [shop, other] = [await openXenditShop(), await openXenditShop()]
    const purchase = await buy(shop, by('OQ'))
    const paid = xendit.last.pay()
    const { reference_id } = xendit.last.body

    for (const token of [null, '', 'callback-token-5e2']) expect(await deliver(shop, paid, token)).toBe(403)
    expect(await deliver(other, paid)).toBe(200)
    for (const data of [{}, { reference_id: 'a\0b' }, { reference_id, status: 'SUCCEEDED' }])
      expect(await deliver(shop, callback('payment.capture', data))).toBe(200)
    expect(await purchase.summary()).toBe(WAITING)
  })

  test('a wrong amount or currency is refunded, and the order still waits', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, transferTo('MANDIRI'))
    await deliver(shop, xendit.last.pay(14_000))
    const first = 'wrong_amount 14000 needs_account'
    expect(await purchase.summary()).toBe(`${FAILED}, ${first}`)

    await purchase.changeTo(transferTo('MANDIRI'))
    xendit.last.pay(150, 'USD')
    await server.runJobs()
    expect(await purchase.summary()).toBe(`${FAILED}, ${first}, wrong_amount 15000 needs_account`)
  })

  test('a failure says why, and one that arrives after the payment changes nothing', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, by('OVO'))
    await deliver(shop, xendit.last.fail('INSUFFICIENT_BALANCE'))
    purchase.shopper.locale = 'id'
    expect((await purchase.now()).payment_log?.failure_message).toBe('Saldo kamu tidak cukup.')

    await purchase.changeTo(by('OVO'))
    const stale = [xendit.last.fail('USER_DEVICE_UNREACHABLE'), xendit.last.expire()]
    for (const body of [xendit.last.pay(), ...stale]) await deliver(shop, body)
    expect(await purchase.summary()).toBe(PAID)
  })

  test("a declined card leaves its page open, and a card's two reports are one payment", async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, by('CC'))
    await deliver(shop, xendit.last.fail('DECLINED_BY_ISSUER'))
    expect(await purchase.summary()).toBe(WAITING)

    const captured = xendit.last.pay()
    await deliver(shop, callback('payment_session.completed', xendit.last))
    expect(await purchase.summary()).toBe(PAID)
    await deliver(shop, captured)
    expect(await purchase.summary()).toBe(PAID)
  })

  test.each(['OQ', 'CC'] as const)('a missed callback for %s is made up for by a job', async (method) => {
    const purchase = await buy(await openXenditShop(), by(method))
    await server.runJobsAfter(1)
    expect(await purchase.summary()).toBe(WAITING)
    xendit.last.pay()
    await server.runJobsAfter(1)
    expect(await purchase.summary()).toBe(PAID)
  })

  test('coming back from a wallet proves nothing, so the gateway is asked', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, by('DANA'))
    const back = await server.app.inject(xendit.last.returnPath)
    expect(back.headers.location).toBe(`/s/${shop.area}/track/${purchase.order.tracking_token}`)
    expect(await purchase.summary()).toBe(WAITING)

    xendit.last.pay()
    xendit.outage = 'bad gateway'
    expect((await server.app.inject(xendit.last.returnPath)).statusCode).toBe(303)
    expect(outcomeOf(await purchase.shopper.send(checkPayment, { params: purchase.params }))).toBe(
      'GATEWAY_UNAVAILABLE',
    )
    xendit.outage = null
    await server.app.inject(xendit.last.returnPath)
    expect(await purchase.summary()).toBe(PAID)
  })
}
