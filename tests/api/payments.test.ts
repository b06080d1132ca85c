import { describe, expect, test } from 'vitest'
import { createAddress } from '../../src/contract/shop/addresses.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import {
  cancelOrder,
  renewTrackingToken,
  trackOrder,
  type WireOrder,
} from '../../src/contract/shop/orders.ts'
import {
  changePayment,
  checkPayment,
  listPaymentModes,
  type WirePayment,
} from '../../src/contract/shop/payments.ts'
import { leavesThePage } from '../../src/domain/payments/payment.ts'
import { ONLINE_METHODS } from '../../src/domain/payments/payment-switches.ts'
import { crc16 } from '../../src/domain/payments/qris.ts'
import { HOME } from './support/addresses.ts'
import { atOnce } from './support/at-once.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { goLive, RINA, signIn } from './support/members.ts'
import { buy, by, checkBooksAfterEach, decodeQr, transferTo } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop, type Shopper } from './support/shop.ts'

const server = useServer()
checkBooksAfterEach(server)

const pageOf = (order: WireOrder): string => order.payment_log?.sandbox_url ?? ''
const buttonsOn = (html: string) => [...html.matchAll(/<button[^>]*>(.*?)</g)].map(([, name]) => name)

function press(order: WireOrder, ending: string) {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' }
  return server.app.inject({ method: 'POST', url: pageOf(order), headers, body: `ending=${ending}` })
}

async function modesAt(shop: Shop) {
  return (await shop.call(listPaymentModes, { query: { url_id: 'kemang' } })).data
}

const kemangWith = (changes: object) => CAFE.outlets.map((outlet) => ({ ...outlet, ...changes }))

describe('what may be chosen', () => {
  test("the list follows the store's settings and the outlet's", async () => {
    const outlets = kemangWith({ minimumBankTransfer: 50_000 })
    const modes = await modesAt(await openShop(server, { outlets }))
    expect(modes.map((mode) => mode.code)).toEqual([...ONLINE_METHODS, 'CD'])
    expect(modes.at(-1)).toMatchObject({ payment_id: 10, use_pay_on_the_spot: 1 })
    const transfer = modes.find((mode) => mode.code === 'BT')
    expect(transfer?.min_amount).toBe(50_000)
    expect(transfer?.detail.filter((bank) => !bank.enabled)).toMatchObject([
      { code: 'BCA', min_amount: 50_000 },
    ])

    const changed = await modesAt(await openShop(server, { paymentsOff: ['OQ'] }))
    expect(changed[0]?.detail).toContainEqual(
      expect.objectContaining({ code: 'BCA', enabled: 1, min_amount: 10_000 }),
    )
    expect(changed.map((mode) => mode.code)).not.toContain('OQ')
  })

  test('a live store without keys, and a store in another currency, take cash alone', async () => {
    const live = await openShop(server)
    const { order } = await buy(live, by('OQ'))
    await goLive(live)
    for (const shop of [live, await openShop(server, { currency: 'USD' })]) {
      expect((await modesAt(shop)).map((mode) => mode.code)).toEqual(['CD'])
      await expect(buy(shop, by('OQ'))).rejects.toThrow('does not take online payment')
    }
    expect((await press(order, 'paid')).statusCode).toBe(404)
  })

  test('a refusal gives its real reason, and holds no stock', async () => {
    const outlets = kemangWith({ minimumBankTransfer: 50_000 })
    const shop = await openShop(server, {
      outlets,
      paymentsOff: ['OQ', 'BCA'],
      allowedOrigins: ['https://kopi.example'],
    })
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Croissant')])
    const refusalOf = (payment: object) =>
      guest.refusal(placeOrder, { ...request, body: { ...request.body, payment } })
    const foreign = [
      'https://kopi.example.evil.example/',
      'javascript:alert(1)',
      '//kopi.example',
      'https://a@kopi.example',
    ]
    const cases: [WirePayment, string][] = [
      [by('OQ'), 'QRIS is not available'],
      [transferTo('BCA'), 'BCA bank transfer is not available'],
      [transferTo('BNI'), 'at least Rp 50.000'],
      [by('BT'), 'Choose the bank'],
      [by('OVO', { phone: null }), 'phone number of your OVO'],
      [by('LINKAJA', { phone: '+65 9123 4567' }), 'phone number of your LinkAja'],
      [{ payment_mode_id: 99 }, 'not available'],
      ...foreign.map((url): [WirePayment, string] => [
        by('DANA', { redirect_url: url }),
        'address to return to',
      ]),
    ]
    for (const [payment, reason] of cases) {
      expect(await refusalOf(payment)).toMatchObject({
        tag: 'PAYMENT_NOT_AVAILABLE',
        message: expect.stringContaining(reason),
      })
    }
    expect((await refusalOf({ ...by('CC'), card_number: '4111111111111111' })).tag).toBe('INVALID_REQUEST')
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })

    guest.locale = 'id'
    const large = guest.order([await shop.line('Americano', { qty: 700 })], 'kemang', {
      payment: by('LINKAJA'),
    })
    await expect(large).rejects.toThrow('LinkAja hanya untuk total maksimal Rp 10.000.000.')
  })

  test('cash on delivery is for members at an outlet that takes it, also when changing to it', async () => {
    const delivery = { freeRadiusKm: 5, maxRadiusKm: 10, minimumOrder: 0, costPerKm: 0 }
    const outlets = kemangWith({ location: { lat: HOME.lat, lon: HOME.lon }, delivery }).map((outlet) => ({
      ...outlet,
      cash: { counter: 'anyone', delivery: outlet.urlId === 'kemang' ? 'members' : 'nobody' } as const,
    }))
    const shop = await openShop(server, { outlets, members: [RINA] })
    async function changeToCash(shopper: Shopper, outlet: string): Promise<string> {
      const address = (await shopper.call(createAddress, { body: HOME })).data
      const choices = { remark: 'DELIVERY', shipping_address_id: address.id, payment: by('OQ') } as const
      const { id } = await shopper.order([await shop.line('Americano')], outlet, choices)
      const reply = (
        await shopper.send(changePayment, { params: { id }, body: { payment: by('CD') } })
      ).json()
      return reply.data?.payment_mode_name ?? reply.error.message
    }
    const rina = await signIn(shop)

    expect(await changeToCash(rina, 'kemang')).toBe('Cash')
    expect(await changeToCash(rina, 'dago')).toContain('does not take cash on delivery')
    expect(await changeToCash(await shop.guest(), 'kemang')).toContain('for members')
  })

  test('an order that costs nothing needs no payment, whatever was chosen', async () => {
    const products = [{ name: 'Water', variants: [{ price: 0 }] }]
    const purchase = await buy(await openShop(server, { products, combos: [] }), by('CC'), 'Water')
    expect(await purchase.summary()).toBe('waiting_confirmation_resto cash')
  })
})

describe('the sandbox', () => {
  test.each(ONLINE_METHODS)('%s can fail, expire and be paid', async (method) => {
    const payment = by(method, { bank_code: 'MANDIRI' })
    const purchase = await buy(await openShop(server), payment)
    const page = pageOf(purchase.order)
    expect(buttonsOn((await server.app.inject(page)).body)).toEqual(['Pay', 'Fail', 'Expire'])
    const link = leavesThePage(method) ? `http://localhost${page}` : null
    const log = purchase.order.payment_log
    expect([log?.checkout_url, log?.deeplink_url]).toEqual(method === 'GoPay' ? [null, link] : [link, null])
    expect(Boolean(log?.qr_image)).toBe(method === 'GoPay' || method === 'OQ')

    await press(purchase.order, 'failed')
    await press(purchase.order, 'paid')
    expect((await purchase.now()).payment_log).toMatchObject({ global_status: 'X', sandbox_url: null })
    await press(await purchase.changeTo(payment), 'expired')
    expect((await purchase.now()).payment_log?.failure_message).toBe('The time to pay has run out.')

    const last = await purchase.changeTo(payment)
    const { location } = (await press(last, 'paid')).headers
    expect(location).toMatch(leavesThePage(method) ? '/pay/return/' : pageOf(last))
    expect(await purchase.summary()).toBe('waiting_confirmation_resto Z')
  })

  test("its page is labelled, in the shopper's language, and shows a store's name as text", async () => {
    const shop = await openShop(server, { name: '<script>Kopi</script>' })
    const guest = Object.assign(await shop.guest(), { locale: 'id' })
    const order = await guest.order([await shop.line('Americano')], 'kemang', { payment: transferTo('BRI') })
    const { body } = await server.app.inject(pageOf(order))

    for (const text of ['Mode uji coba', 'Rp 15.000', order.payment_log?.va_account_number])
      expect(body).toContain(text)
    expect(body).not.toContain('<script')
    expect((await server.app.inject(/stylesheet" href="(.*?)"/.exec(body)![1]!)).statusCode).toBe(200)
    expect((await press(order, 'free')).statusCode).toBe(400)
    await press(order, 'paid')
    const after = (await server.app.inject(`${pageOf(order)}?lang=en`)).body
    expect([buttonsOn(after), after]).toEqual([[], expect.stringContaining('Payment succeeded')])
    for (const url of ['/sandbox/pay/unknown', '/sandbox/pay/%00', '/pay/qr/x.png', '/pay/return/x'])
      expect((await server.app.inject(url)).statusCode).toBe(404)
  })

  test('its QRIS code is well formed, and names a merchant who does not exist', async () => {
    const { order } = await buy(await openShop(server), by('OQ'))
    const payload =
      (await decodeQr((await server.app.inject(order.payment_log?.qr_image ?? '')).rawPayload)) ?? ''
    expect(payload).toMatch(/^000201.*540515000.*SANDBOX DO NOT PAY/)
    expect(payload.slice(-4)).toBe(crc16(payload.slice(0, -4)))
  })

  test('an attempt expires before its order does, and a voided one can no longer be paid', async () => {
    const purchase = await buy(await openShop(server), by('OVO'))
    await server.runJobsAfter(1)
    expect(await purchase.summary()).toBe('waiting_for_payment X')

    const order = await purchase.changeTo(by('OQ'))
    await purchase.shopper.call(cancelOrder, { params: purchase.params })
    await server.runJobs()
    await press(order, 'paid')
    expect(await purchase.summary()).toBe('cancelled X')
  })

  test('a paid order that nobody answers is refunded', async () => {
    const purchase = await buy(await openShop(server), by('OQ'))
    await press(purchase.order, 'paid')
    await server.runJobsAfter(30)
    expect(await purchase.summary()).toBe('cancelled Z, cancelled 15000 refunded')
  })
})

describe('the way back', () => {
  test.each([
    [
      'https://kopi.example/menu?a=1#/cart/payment/check',
      'https://kopi.example/menu?a=1#/cart/payment/check?token=*',
    ],
    ['https://kopi.example/#/check?token=old&b=2', 'https://kopi.example/#/check?token=*&b=2'],
    ['http://localhost/s/x/check?a=1#top', 'http://localhost/s/x/check?a=1&token=*#top'],
  ])('%s gets the tracking token, until that is renewed', async (given, landing) => {
    const shop = await openShop(server, { allowedOrigins: ['https://kopi.example'] })
    const { shopper, order, params } = await buy(shop, by('DANA', { redirect_url: given }))
    const wayBack = String((await press(order, 'paid')).headers.location)
    const back = await server.app.inject(wayBack)
    expect([back.statusCode, back.headers.location]).toEqual([
      303,
      landing.replace('*', order.tracking_token ?? ''),
    ])

    await shopper.call(renewTrackingToken, { params })
    expect((await server.app.inject(wayBack)).headers.location).toBe(given)
  })
})

describe('access and limits', () => {
  test("another shopper can neither change nor check an order's payment", async () => {
    const shop = await openShop(server)
    const purchase = await buy(shop, by('OQ'))
    const request = { params: purchase.params, body: { payment: by('CD') } }
    for (const stranger of [await shop.guest(), await (await openShop(server)).guest()]) {
      for (const call of [changePayment, checkPayment])
        expect(outcomeOf(await stranger.send(call, request))).toBe('ORDER_NOT_FOUND')
    }
    expect(await purchase.summary()).toBe('waiting_for_payment P')
  })

  test("a tracker sees a payment's status and deadline, and no way to pay", async () => {
    const shop = await openShop(server)
    for (const payment of [transferTo('BNI'), by('OQ'), by('DANA')]) {
      const { order } = await buy(shop, payment)
      const { data } = await shop.call(trackOrder, { params: { token: order.tracking_token ?? '' } })
      const hidden = { va_account_number: null, qr_image: null, checkout_url: null, sandbox_url: null }
      expect(data.payment_log).toEqual({ ...order.payment_log, ...hidden })
    }
  })

  test('changes sent at once leave one attempt open, and changing to cash is safe to repeat', async () => {
    const purchase = await buy(await openShop(server), by('OQ'))
    const toBri = () => purchase.changeTo(transferTo('BRI'))
    const changes = await atOnce(server, 'orders', [toBri, toBri, toBri])
    expect(new Set(changes.map((order) => order.payment_log?.va_account_number)).size).toBe(1)

    await Promise.all([1, 2].map(() => purchase.changeTo(by('CD'))))
    expect((await purchase.now()).translogs.map((log) => log.event)).toEqual(['place', 'change_to_cash'])
    await expect(purchase.changeTo(by('OQ'))).rejects.toThrow('ORDER_NOT_PAYABLE')
  })

  test('attempts and checks are capped, and none is opened after the deadline', async () => {
    const purchase = await buy(await openShop(server), by('OQ'))
    for (let digit = 1; digit < 10; digit++)
      await purchase.changeTo(by('OVO', { phone: `0813 2222 333${digit}` }))
    await expect(purchase.changeTo(by('DANA'))).rejects.toThrow('too many payment attempts')

    const check = async () =>
      outcomeOf(await purchase.shopper.send(checkPayment, { params: purchase.params }))
    for (let count = 0; count < 30; count++) expect(await check()).toBe('ok')
    expect(await check()).toBe('TOO_MANY_REQUESTS')
    server.passMinutes(60)
    await purchase.comeBack()
    await expect(purchase.changeTo(by('CD'))).rejects.toThrow('ORDER_NOT_PAYABLE')
  })
})
