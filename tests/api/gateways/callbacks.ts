import { expect, test } from 'vitest'
import { cancelOrder } from '../../../src/contract/shop/orders.ts'
import { checkPayment } from '../../../src/contract/shop/payments.ts'
import { atOnce } from '../support/at-once.ts'
import { outcomeOf } from '../support/client.ts'
import { buy, by, FAILED, PAID, transferTo, WAITING, type GatewayRig } from '../support/payments.ts'

export function testCallbacks({ server, gateway, openKeyedShop, deliver }: GatewayRig): void {
  const [wallet] = gateway.traits.wallets

  test('two callbacks and a status check at once pay the order once', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, by('OQ'), 'Croissant')
    const paid = gateway.last.pay()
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
    const shop = await openKeyedShop()
    const purchase = await buy(shop, transferTo('BNI'))
    const paid = gateway.last.pay()
    const cancel = async () =>
      (await purchase.shopper.send(cancelOrder, { params: purchase.params })).statusCode
    const [cancelled] = await atOnce(server, 'orders', [cancel, () => deliver(shop, paid)])
    expect([
      [406, PAID],
      [200, 'cancelled X, late 15000 needs_account'],
    ]).toContainEqual([cancelled, await purchase.summary()])
  })

  test("another store's callback pays nothing", async () => {
    const [shop, other] = [await openKeyedShop(), await openKeyedShop()]
    const purchase = await buy(shop, by('OQ'))
    expect([await deliver(other, gateway.last.pay()), await purchase.summary()]).toEqual([200, WAITING])
  })

  test('a failure lets the shopper choose again, and one that arrives after the payment changes nothing', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, by(wallet))
    await deliver(shop, gateway.last.fail('INSUFFICIENT_BALANCE'))
    expect(await purchase.summary()).toBe(FAILED)

    await purchase.changeTo(by(wallet))
    const stale = [gateway.last.fail('USER_DEVICE_UNREACHABLE'), gateway.last.expire()]
    for (const body of [gateway.last.pay(), ...stale]) await deliver(shop, body)
    expect(await purchase.summary()).toBe(PAID)
  })

  test('a declined card leaves its page open for another, and its late report changes nothing', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, by('CC'))
    const declined = gateway.last.fail('DECLINED_BY_ISSUER')
    await deliver(shop, declined)
    expect(await purchase.summary()).toBe(WAITING)
    for (const body of [gateway.last.pay(), declined]) await deliver(shop, body)
    expect(await purchase.summary()).toBe(PAID)
  })

  test('a wrong amount or currency is refunded, and the order still waits', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, transferTo('MANDIRI'))
    await deliver(shop, gateway.last.pay(14_000))
    const first = 'wrong_amount 14000 needs_account'
    expect(await purchase.summary()).toBe(`${FAILED}, ${first}`)

    await purchase.changeTo(transferTo('MANDIRI'))
    gateway.last.pay(150, 'USD')
    await server.runJobs()
    expect(await purchase.summary()).toBe(`${FAILED}, ${first}, wrong_amount 15000 needs_account`)
  })

  test.each(['OQ', 'CC'] as const)('a missed callback for %s is made up for by a job', async (method) => {
    const purchase = await buy(await openKeyedShop(), by(method))
    await server.runJobsAfter(1)
    expect(await purchase.summary()).toBe(WAITING)
    gateway.last.pay()
    await server.runJobsAfter(1)
    expect(await purchase.summary()).toBe(PAID)
  })

  test('coming back from a wallet proves nothing, so the gateway is asked', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, by(wallet))
    const back = await server.app.inject(gateway.last.returnPath)
    expect(back.headers.location).toBe(`/s/${shop.area}/track/${purchase.order.tracking_token}`)
    expect(await purchase.summary()).toBe(WAITING)

    gateway.last.pay()
    gateway.outage = 'bad gateway'
    expect((await server.app.inject(gateway.last.returnPath)).statusCode).toBe(303)
    expect(outcomeOf(await purchase.shopper.send(checkPayment, { params: purchase.params }))).toBe(
      'GATEWAY_UNAVAILABLE',
    )
    gateway.outage = null
    await server.app.inject(gateway.last.returnPath)
    expect(await purchase.summary()).toBe(PAID)
  })
}
