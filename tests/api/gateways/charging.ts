import { expect, test } from 'vitest'
import { createAddress } from '../../../src/contract/shop/addresses.ts'
import { placeOrder } from '../../../src/contract/shop/checkout.ts'
import { listPaymentModes, type WirePayment } from '../../../src/contract/shop/payments.ts'
import { saveProviderKeys } from '../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { HOME } from '../support/addresses.ts'
import { goLive, RINA, signIn } from '../support/members.ts'
import { buy, by, decodeQr, PAID, transferTo, WAITING, type GatewayRig } from '../support/payments.ts'

/** Pays Rp 55.000 in each way, and words the channel, the deadline and what the shopper was given to pay with. */
export async function payEachWay(
  { gateway, openKeyedShop, deliver }: GatewayRig,
  payments: WirePayment[],
): Promise<string[]> {
  const products = [{ name: 'Beans', variants: [{ price: 55_000 }] }]
  const shop = await openKeyedShop({
    name: 'Café 99 & Bank Roti',
    paymentsOff: [],
    products,
    combos: [],
  })
  const seen = []
  for (const payment of payments) {
    const purchase = await buy(shop, payment, 'Beans')
    const { ftotal_amount, payment_log: log } = purchase.order
    const charge = gateway.last
    await deliver(shop, charge.pay())
    expect([ftotal_amount, charge.amount, await purchase.summary()]).toEqual(['Rp 55.000', 55_000, PAID])
    const hasAccount = log?.va_account_number === charge.accountNumber
    const ways = [
      hasAccount && 'account',
      log?.qr_image && 'qr',
      log?.checkout_url === charge.checkoutUrl && 'link',
    ]
    seen.push(
      [charge.channel, log?.expired_at?.slice(11, 19), ...ways, log?.sandbox_url].filter(Boolean).join(' '),
    )
  }
  return seen
}

export function testCharging({ server, gateway, openKeyedShop, deliver }: GatewayRig): void {
  const [wallet] = gateway.traits.wallets

  test('the lines add up to the charge, with delivery and a voucher', async () => {
    const location = { lat: HOME.lat + 0.027, lon: HOME.lon }
    const delivery = { freeRadiusKm: 0, maxRadiusKm: 10, minimumOrder: 0, costPerKm: 3000 }
    const shop = await openKeyedShop({
      outlets: [{ urlId: 'kemang', name: 'Kemang', location, delivery }],
      products: [{ name: 'Beans', variants: [{ price: 25_000 }] }],
      addonGroups: [],
      combos: [],
      members: [RINA],
      vouchers: [{ title: 'Five', code: 'FIVE', amount: 5000 }],
    })
    const rina = await signIn(shop)
    const order = await rina.order([await shop.line('Beans', { qty: 2 })], 'kemang', {
      remark: 'DELIVERY',
      shipping_address_id: (await rina.call(createAddress, { body: HOME })).data.id,
      discount_voucher_code: 'FIVE',
      payment: by('CC'),
    })

    expect([order.total_amount, gateway.last.amount]).toEqual([54_000, 54_000])
    expect(gateway.last.lines).toEqual([
      { name: '2 x Beans', amount: 45_000 },
      { name: 'Delivery', amount: 9000 },
    ])
  })

  test('service and tax come to one whole amount, on the order and at the gateway', async () => {
    const shop = await openKeyedShop()
    const guest = await shop.guest()
    const order = await guest.order([await shop.line('Croissant')], 'dago', { payment: by('OQ') })
    expect([order.total_amount, gateway.last.amount]).toEqual([21_562, 21_562])
  })

  test("the downloaded QRIS.png holds the gateway's string, and its address leads nowhere else", async () => {
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    const path = new URL(purchase.order.payment_log?.qr_image ?? '').pathname
    const download = await server.app.inject(`${path}?download=1`)

    expect(await decodeQr(download.rawPayload)).toBe(gateway.last.qrString)
    expect(download.headers['content-disposition']).toBe('attachment; filename="QRIS.png"')
    expect((await server.app.inject(path)).headers['cross-origin-resource-policy']).toBe('cross-origin')
    expect((await server.app.inject(path.replace('qr', 'return').replace('.png', ''))).statusCode).toBe(404)
    await purchase.changeTo(by(wallet))
    expect((await server.app.inject(`${path}?download=1`)).statusCode).toBe(404)
  })

  test('a checkout sent four times at once makes one charge, and every reply says how to pay', async () => {
    const shop = await openKeyedShop()
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Croissant')], 'kemang', {
      payment: transferTo('BNI'),
    })
    const replies = await Promise.all([1, 2, 3, 4].map(() => guest.call(placeOrder, request)))

    expect(gateway.charges).toHaveLength(1)
    for (const { data } of replies)
      expect(data.payment_log?.va_account_number).toBe(gateway.last.accountNumber)
  })

  test('a card chosen in the last minutes still gets a session, which ends with the order', async () => {
    const purchase = await buy(await openKeyedShop(), by('OQ'))
    server.passMinutes(57)
    const { payment_log: log, payment_deadline } = await purchase.changeTo(by('CC'))
    expect(log).toMatchObject({ global_status: 'P', expired_at: payment_deadline })
  })

  test('keys count only in the mode that they were made for', async () => {
    const shop = await openKeyedShop()
    const offered = async () =>
      (await shop.call(listPaymentModes, { query: { url_id: 'kemang' } })).data.length
    await saveProviderKeys(server.services, shop.store.id, gateway.id, gateway.keys.live)
    expect((await buy(shop, by('OQ'))).order.payment_log?.sandbox_url).toContain('/sandbox/pay/')

    await goLive(shop)
    const purchase = await buy(shop, by('OQ'))
    expect(gateway.charges).toHaveLength(1)
    const saveDevelopmentKeys = () =>
      saveProviderKeys(server.services, shop.store.id, gateway.id, gateway.keys.test)
    await expect(saveDevelopmentKeys()).rejects.toThrow('a live store takes no development keys')
    // Should they get into a live store all the same, they are not used.
    await server.query(`update stores set mode = 'test' where id = $1`, [shop.store.id])
    await saveDevelopmentKeys()
    await goLive(shop)
    expect([await offered(), await deliver(shop, gateway.last.pay()), await purchase.summary()]).toEqual([
      1,
      403,
      WAITING,
    ])
    expect(server.logLines.join()).toContain(`a live store needs ${gateway.traits.liveKeys}`)
    expect(server.logLines.join()).not.toContain(Object.values(gateway.keys.test)[0])
  })
}
