import { expect, test } from 'vitest'
import { changePayment } from '../../../src/contract/shop/payments.ts'
import { CAFE } from '../support/cafe.ts'
import { outcomeOf } from '../support/client.ts'
import { buy, by, PAID, transferTo, type GatewayRig } from '../support/payments.ts'

export function testChangingPayment({ server, gateway, openKeyedShop, deliver }: GatewayRig): void {
  test('the expiry of an abandoned account leaves an order paid by QRIS alone', async () => {
    const shop = await openKeyedShop({
      outlets: CAFE.outlets.map((outlet) => ({ ...outlet, answerMinutes: 90 })),
    })
    const purchase = await buy(shop, transferTo('BNI'))
    const account = gateway.last
    await purchase.changeTo(by('OQ'))
    await deliver(shop, gateway.last.pay())
    await deliver(shop, account.expire())
    await server.runJobsAfter(61)
    await purchase.comeBack()
    expect(await purchase.summary()).toBe(PAID)
  })

  test('reopening keeps the number and deadline, changing cancels it, and a second payment is owed back', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, transferTo('BNI'))
    const account = gateway.last
    server.passMinutes(5)
    expect((await purchase.changeTo(transferTo('BNI'))).payment_log).toEqual(purchase.order.payment_log)

    expect((await purchase.changeTo(by('OQ'))).payment_deadline).toBe(purchase.order.payment_deadline)
    await server.runJobs()
    expect(gateway.charges.map((charge) => charge.state)).toEqual(['CANCELED', 'open'])
    await deliver(shop, gateway.last.pay())
    await deliver(shop, account.pay())
    expect(await purchase.summary()).toBe(`${PAID}, duplicate 15000 needs_account`)
    expect((await purchase.now()).payment_mode_code).toBe('OQ')
  })

  test('a code that could not be cancelled is watched, and pays the order if it is paid first', async () => {
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    const code = gateway.last
    gateway.refuses = 'cancel'
    await purchase.changeTo(transferTo('BRI'))
    await server.runJobs()
    gateway.refuses = null
    code.pay()
    await server.runJobsAfter(1)
    await server.runJobs()

    expect(await purchase.now()).toMatchObject({
      payment_mode_code: 'OQ',
      payment_log: { payment_source: 'QRIS' },
    })
    expect([await purchase.summary(), gateway.last.state]).toEqual([PAID, 'CANCELED'])
  })

  test('somebody who has just paid is not asked to pay again', async () => {
    const purchase = await buy(await openKeyedShop(), transferTo('BNI'))
    gateway.last.pay()
    const reply = await purchase.shopper.send(changePayment, {
      params: purchase.params,
      body: { payment: by('CD') },
    })
    expect([outcomeOf(reply), await purchase.summary()]).toEqual(['ORDER_NOT_PAYABLE', PAID])
  })
}
