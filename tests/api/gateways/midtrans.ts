import { expect, test } from 'vitest'
import { getPaymentSwitches } from '../../../src/contract/console/payment-methods.ts'
import { getBoard } from '../../../src/contract/console/shift.ts'
import { trackOrder } from '../../../src/contract/shop/orders.ts'
import { listPaymentModes } from '../../../src/contract/shop/payments.ts'
import type { PaymentMethod } from '../../../src/domain/payments/payment.ts'
import { saveProviderKeys } from '../../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { goLive } from '../support/members.ts'
import { type Midtrans, MIDTRANS_KEYS } from '../support/midtrans.ts'
import {
  buy,
  by,
  decodeQr,
  FAILED,
  type GatewayRig,
  PAID,
  PUBLIC_URL,
  transferTo,
  WAITING,
} from '../support/payments.ts'
import { payEachWay } from './charging.ts'
import { DAY, owing } from './refunding.ts'

const SENDING = 'POST /v2/{id}/refund'

export function testMidtransCharges(rig: GatewayRig<Midtrans>): void {
  const { server, gateway: midtrans, openKeyedShop, deliver } = rig

  test('Rp 55.000 is shown and charged on every channel, until the time shown, with the hook for its store', async () => {
    const banks = (['MANDIRI', 'BNI', 'BRI', 'PERMATA', 'BCA'] as const).map(transferTo)
    const others = (['OQ', 'GoPay', 'ShopeePay', 'CC'] as const).map((method) => by(method))
    expect(await payEachWay(rig, [...banks, ...others])).toEqual([
      ...['echannel', 'bni', 'bri', 'permata', 'bca'].map((bank) => `${bank} 11:00:00 account`),
      'qris 11:00:00 qr',
      'gopay 10:30:00 qr',
      'shopeepay 10:30:00 link',
      'credit_card 10:30:00 link',
    ])
    expect(midtrans.charges.map((charge) => charge.describe().expiry_time)).toEqual([
      ...Array.from({ length: 6 }, () => '2025-01-10 11:00:00'),
      ...Array.from({ length: 3 }, () => '2025-01-10 10:30:00'),
    ])
    for (const { hookUrl } of midtrans.charges) expect(hookUrl).toMatch(`${PUBLIC_URL}/hooks/midtrans/shop-`)
  })

  test('only its own methods and banks are offered', async () => {
    const shop = await openKeyedShop()
    const { data } = await shop.call(listPaymentModes, { query: { url_id: 'kemang' } })
    expect(data.map(({ code }) => code)).toEqual(['OQ', 'BT', 'GoPay', 'ShopeePay', 'CC', 'CD'])
    expect(data[1]!.detail.map(({ code }) => code)).toEqual(['MANDIRI', 'BNI', 'BRI', 'PERMATA', 'BCA'])
    await expect(buy(shop, by('OVO'))).rejects.toThrow('OVO is not available')
  })

  test("Mandiri's company code comes with its bill key, and neither reaches a tracking link", async () => {
    const shop = await openKeyedShop()
    const { order } = await buy(shop, transferTo('MANDIRI'))
    const numbers = { va_biller_code: '70012', va_account_number: midtrans.last.accountNumber }
    expect(order.payment_log).toMatchObject(numbers)
    const { data } = await shop.call(trackOrder, { params: { token: order.tracking_token! } })
    expect(data.payment_log).toMatchObject({ va_biller_code: null, va_account_number: null })
  })

  test("GoPay has a link for a phone and a code for a desk, and the code's address does not lead to the order", async () => {
    const { order } = await buy(await openKeyedShop(), by('GoPay'))
    expect(order.payment_log).toMatchObject({ deeplink_url: midtrans.last.checkoutUrl, checkout_url: null })
    const path = new URL(order.payment_log?.qr_image ?? '').pathname
    expect(await decodeQr((await server.app.inject(path)).rawPayload)).toBe(midtrans.last.qrString)
    expect((await server.app.inject(path.replace('qr', 'return').replace('.png', ''))).statusCode).toBe(404)
    midtrans.outage = 'bad gateway'
    expect((await server.app.inject(path)).statusCode).toBe(502)
  })

  test('a notification must be signed, and even then only prompts a query', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, by('OQ'))
    const claim = { ...midtrans.last.describe(), transaction_status: 'settlement' }
    for (const change of [
      { signature_key: 'f'.repeat(128) },
      { status_code: '200' },
      { signature_key: undefined },
    ])
      expect(await deliver(shop, { ...claim, ...change })).toBe(403)
    expect([await deliver(shop, claim), await purchase.summary()]).toEqual([200, WAITING])
  })

  test.each([
    [200, '401', 'cannot be used right now', 'bad_key'],
    [200, '402', 'cannot be used right now', 'not_activated'],
    [200, '410', 'was declined', undefined],
    [200, '406', 'did not answer', undefined],
    [200, '505', 'did not answer', undefined],
    [429, '429', 'busy, and nothing was charged', undefined],
  ])('HTTP %i with %s inside fails the attempt', async (status, code, message, reason) => {
    midtrans.errors['POST /v2/charge'] = [status, code]
    const shop = await openKeyedShop()
    const { order } = await buy(shop, by('OQ'))
    const { data } = await (await shop.staff()).call(getPaymentSwitches, {})
    expect(order.payment_log?.failure_message).toContain(message)
    expect(data.methods.find((method) => method.code === 'OQ')?.refusal?.reason).toBe(reason)
  })

  test('a charge whose reply was lost is found by its reference, and cancelled', async () => {
    const shop = await openKeyedShop()
    midtrans.loses = 'POST /v2/charge'
    const purchase = await buy(shop, transferTo('BNI'))
    await server.runJobs()
    expect([await purchase.summary(), midtrans.last.state]).toEqual([FAILED, 'CANCELED'])
  })

  test("a sandbox key that is called a production one takes no live store's payments", async () => {
    const shop = await openKeyedShop()
    await goLive(shop)
    const keys = { ...MIDTRANS_KEYS, environment: 'production' } as const
    await saveProviderKeys(server.services, shop.store.id, 'midtrans', keys)
    for (const method of ['OQ', 'CC'] as const)
      expect(await (await buy(shop, by(method))).summary()).toBe(FAILED)
    expect(midtrans.charges).toEqual([])
  })
}

export function testMidtransCards(rig: GatewayRig<Midtrans>): void {
  const { server, gateway: midtrans, openKeyedShop, deliver } = rig

  test('a challenged card pays only once it is approved, and settling it changes nothing', async () => {
    const shop = await openKeyedShop()
    const purchase = await buy(shop, by('CC'))
    await deliver(shop, midtrans.last.challenge())
    expect(await purchase.summary()).toBe(WAITING)
    await deliver(shop, midtrans.last.pay())
    await deliver(shop, midtrans.last.settle())
    expect(await purchase.summary()).toBe(PAID)
  })

  test.each([
    [null, undefined],
    ['enterCard', 'expire'],
    ['challenge', 'cancel'],
  ] as const)('a card page that is left after %s is closed', async (step, status) => {
    const purchase = await buy(await openKeyedShop(), by('CC'))
    if (step) midtrans.last[step]()
    await purchase.changeTo(by('CD'))
    await server.runJobs()
    expect([midtrans.last.state, midtrans.last.latest?.status]).toEqual(['CANCELED', status])
  })

  test.each([null, 'POST /v2/{id}/cancel'])(
    'before it settles, a card is voided in place of a refund, with no alarm (lost reply: %s)',
    async (loses) => {
      const { shop, states } = await owing(rig, 'CC')
      midtrans.loses = loses
      await server.runJobs()
      await deliver(shop, midtrans.last.describe())
      expect([await states(), midtrans.last.latest?.status]).toEqual([['refunded'], 'cancel'])
      expect((await (await shop.staff()).call(getBoard, {})).reversals).toEqual([])
    },
  )

  test('part of a card payment waits until it has settled, even for more than a day', async () => {
    const { states } = await owing(rig, 'CC', { parts: [5000] })
    await server.runJobsAfter(2 * DAY)
    expect([await states(), midtrans.refunds]).toEqual([['processing', 'processing'], []])
    midtrans.last.settle()
    await server.runJobsAfter(60)
    expect(midtrans.refunds).not.toEqual([])
  })
}

export function testMidtransRefunds(rig: GatewayRig<Midtrans>): void {
  const { server, gateway: midtrans, deliver } = rig

  test('a refund is sent once the bank has confirmed it, and not before', async () => {
    const { shop, states } = await owing(rig, 'OQ', { days: 44 })
    await server.runJobs()
    await deliver(shop, midtrans.last.describe())
    expect(await states()).toEqual(['processing'])
    await deliver(shop, midtrans.endRefund(midtrans.refunds[0]!))
    expect(await states()).toEqual(['refunded'])
  })

  test.each([
    ['OQ', { issuer: 'BCA', days: 8 }],
    ['OQ', { days: 46 }],
    ['GoPay', { days: 46 }],
    ['ShopeePay', { parts: [5000] }],
  ] as [PaymentMethod, object][])('%s with %o goes back by hand', async (method, how) => {
    const { states } = await owing(rig, method, how)
    await server.runJobs()
    expect([new Set(await states()), midtrans.refunds]).toEqual([new Set(['needs_account']), []])
  })

  test.each([
    ['412', 'needs_account refused'],
    ['414', 'needs_account refused'],
    ['406', 'processing'],
    ['500', 'processing'],
  ])('a refund that is answered with %s is then %s', async (code, state) => {
    const { states } = await owing(rig, 'GoPay')
    midtrans.errors[SENDING] = [200, code]
    await server.runJobs()
    expect(await states()).toEqual([state])
  })
}
