import { expect, test } from 'vitest'
import { placeOrder } from '../../../src/contract/shop/checkout.ts'
import { cancelOrder } from '../../../src/contract/shop/orders.ts'
import { buy, by, FAILED, PAID, Purchase, transferTo, type GatewayRig } from '../support/payments.ts'

export function testOutages({ server, gateway, openKeyedShop, deliver }: GatewayRig): void {
  const { bri } = gateway.traits
  const [wallet] = gateway.traits.wallets

  test.each([
    [{ outage: 'silent' }, 'did not answer', 'timed out'],
    [{ outage: 'bad gateway' }, 'did not answer', 'HTTP 502, not JSON'],
    [{ inactiveChannels: [bri.channel] }, 'cannot be used right now', bri.inactive],
  ])('%o leaves an order for which the shopper can choose again', async (trouble, message, logged) => {
    const shop = await openKeyedShop()
    Object.assign(gateway, trouble)
    if (gateway.outage === 'silent') gateway.settings.timeoutMs = 50
    const purchase = await buy(shop, transferTo('BRI'))

    expect(await purchase.summary()).toBe(FAILED)
    expect(purchase.order.payment_log?.failure_message).toContain(message)
    expect(server.logLines.join()).toContain(logged)
    expect((await purchase.changeTo(by('CD'))).status_mark).toBe('waiting_confirmation_resto')
  })

  test('a create whose reply was lost is not sent again, and its payment still counts', async () => {
    const shop = await openKeyedShop()
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Americano')], 'kemang', { payment: by(wallet) })
    gateway.outage = 'lost reply'
    const purchase = new Purchase(guest, (await guest.call(placeOrder, request)).data)
    gateway.outage = null
    await guest.call(placeOrder, request)
    await server.runJobsAfter(1)
    expect([gateway.charges.length, await purchase.summary()]).toEqual([1, FAILED])

    await deliver(shop, gateway.last.pay())
    expect(await purchase.summary()).toBe(PAID)
  })

  test('a callback that overtakes the reply to the create pays the order', async () => {
    const shop = await openKeyedShop()
    gateway.beforeReply = () => deliver(shop, gateway.last.pay())
    expect(await (await buy(shop, by(wallet))).summary()).toBe(PAID)
  })

  test('a charge that is made while its order is being cancelled is cancelled too', async () => {
    const purchase = await buy(await openKeyedShop(), by(wallet))
    gateway.last.fail('USER_DECLINED_PAYMENT')
    await server.runJobs()
    gateway.beforeReply = () => purchase.shopper.call(cancelOrder, { params: purchase.params })
    expect((await purchase.changeTo(transferTo('BNI'))).payment_log?.va_account_number).toBeNull()
    await server.runJobs()
    expect([gateway.last.state, await purchase.summary()]).toEqual(['CANCELED', 'cancelled X'])
  })

  test('an attempt left half open by a stopped server fails, and is not sent again', async () => {
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    await server.query(
      `update payment_attempts set status = 'opening', charge_id = null where order_id = $1`,
      [purchase.order.id],
    )
    await server.runJobsAfter(1)
    expect([gateway.charges.length, await purchase.summary()]).toEqual([1, FAILED])
  })
}
