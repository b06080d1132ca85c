import { expect, test } from 'vitest'
import { RINA, signIn } from '../support/members.ts'
import { buy, by, PAID, Purchase, transferTo, WAITING, type GatewayRig } from '../support/payments.ts'

export function testDeadline({ server, gateway, openKeyedShop, deliver }: GatewayRig): void {
  test('a code still pending then is ended, and its stock and voucher are released', async () => {
    const vouchers = [{ title: 'Once', code: 'ONCE', amount: 5000, usageLimit: 1 }]
    const shop = await openKeyedShop({ members: [RINA], vouchers })
    const rina = await signIn(shop)
    const items = [await shop.line('Last Slice')]
    const choices = { payment: by('OQ'), discount_voucher_code: 'ONCE' }
    const purchase = new Purchase(rina, await rina.order(items, 'kemang', choices))
    await server.runJobsAfter(59)
    expect(await purchase.summary()).toBe(WAITING)
    await server.runJobsAfter(1)
    await purchase.comeBack()

    expect((await purchase.now()).translogs.at(-1)?.event).toBe('expire')
    expect(gateway.last.state).toBe(gateway.traits.expiresCodes ? 'EXPIRED' : 'CANCELED')
    expect((await rina.order(items, 'kemang', choices)).total_amount).toBe(25_000)
  })

  test('an order that was paid without a callback is not expired', async () => {
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    gateway.last.pay()
    await server.runJobsAfter(60)
    await purchase.comeBack()
    expect(await purchase.summary()).toBe(PAID)
  })

  test('an order expires while the gateway is down, and a payment found later is refunded', async () => {
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    gateway.last.pay()
    gateway.outage = 'bad gateway'
    await server.runJobsAfter(60)
    await purchase.comeBack()
    expect(await purchase.summary()).toBe('cancelled X')
    gateway.outage = null
    await server.runJobsAfter(30)
    expect(await purchase.summary()).toBe('cancelled X, late 15000 processing')
  })

  test('money for an expired order whose stock was sold is owed back, and sells nothing', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, transferTo('PERMATA'), 'Last Slice')
    await server.runJobsAfter(60)
    await purchase.comeBack()
    await buy(shop, by('CD'), 'Last Slice')
    const paid = gateway.last.pay()
    await deliver(shop, paid)
    await deliver(shop, paid)

    expect(await purchase.summary()).toBe('cancelled X, late 30000 needs_account')
    expect((await purchase.now()).is_paid).toBe(0)
    expect(await shop.stockOf('Last Slice')).toEqual({ stock: 1, held: 1 })
  })
}
