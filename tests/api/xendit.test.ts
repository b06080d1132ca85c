import { describe, expect, test } from 'vitest'
import { createAddress } from '../../src/contract/addresses.ts'
import { placeOrder } from '../../src/contract/checkout.ts'
import { cancelOrder } from '../../src/contract/orders.ts'
import { changePayment, checkPayment, listPaymentModes } from '../../src/contract/payments.ts'
import { BANKS } from '../../src/domain/payment.ts'
import { saveProviderKeys } from '../../src/server/modules/provider-keys/provider-keys.ts'
import { HOME } from './support/addresses.ts'
import { atOnce } from './support/at-once.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { goLive, RINA, signIn } from './support/members.ts'
import { buy, by, decodeQr, Purchase, transferTo, useServerWithXendit } from './support/payments.ts'
import { callback } from './support/xendit-charge.ts'
import { LIVE_KEYS, XENDIT_KEYS } from './support/xendit.ts'

const { server, xendit, openXenditShop, deliver } = useServerWithXendit()

const PAID = 'waiting_confirmation_resto Z'
const WAITING = 'waiting_for_payment P'
const FAILED = 'waiting_for_payment X'

async function runJobsAfter(minutes: number): Promise<void> {
  server.passMinutes(minutes)
  await server.runJobs()
}

describe('charging', () => {
  test('Rp 55.000 is shown and charged as Rp 55.000 on every channel', async () => {
    const products = [{ name: 'Beans', variants: [{ price: 55_000 }] }]
    const shop = await openXenditShop({
      name: 'Café 99 & Bank Roti',
      bcaTransfers: true,
      products,
      combos: [],
    })
    const others = (['OQ', 'OVO', 'DANA', 'LINKAJA', 'ShopeePay', 'CC'] as const).map((method) => by(method))
    const seen = []
    for (const payment of [...BANKS.map(transferTo), ...others]) {
      const purchase = await buy(shop, payment, 'Beans')
      const { ftotal_amount, payment_log: log } = purchase.order
      const charge = xendit.last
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

    expect(seen).toEqual([
      ...['MANDIRI', 'BNI', 'BRI', 'PERMATA', 'BCA', 'BSS'].map(
        (bank) => `${bank}_VIRTUAL_ACCOUNT 11:00:00 account`,
      ),
      'QRIS 11:00:00 qr',
      'OVO 10:00:55',
      ...['DANA', 'LINKAJA', 'SHOPEEPAY', 'CARDS'].map((channel) => `${channel} 10:30:00 link`),
    ])
    expect(xendit.charges[0]?.body.channel_properties?.display_name).toBe('Cafe Roti')
    expect(xendit.charges[7]?.body.channel_properties).toEqual({ account_mobile_number: '+6281322223333' })
  })

  test('the lines add up to the charge, with delivery and a voucher', async () => {
    const location = { lat: HOME.lat + 0.027, lon: HOME.lon }
    const delivery = { freeRadiusKm: 0, maxRadiusKm: 10, minimumOrder: 0, costPerKm: 3000 }
    const shop = await openXenditShop({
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

    expect([order.total_amount, xendit.last.amount]).toEqual([54_000, 54_000])
    expect(xendit.last.body.items).toMatchObject([
      { name: '2 x Beans', net_unit_amount: 45_000 },
      { name: 'Delivery', net_unit_amount: 9000 },
    ])
  })

  test('service and tax come to one whole amount, on the order and at the gateway', async () => {
    const shop = await openXenditShop()
    const guest = await shop.guest()
    const order = await guest.order([await shop.line('Croissant')], 'dago', { payment: by('OQ') })
    expect([order.total_amount, xendit.last.amount]).toEqual([21_562, 21_562])
  })

  test("the downloaded QRIS.png holds the gateway's string, and its address leads nowhere else", async () => {
    const purchase = await buy(await openXenditShop(), by('OQ'))
    const path = new URL(purchase.order.payment_log?.qr_image ?? '').pathname
    const download = await server.app.inject(`${path}?download=1`)

    expect(await decodeQr(download.rawPayload)).toBe(xendit.last.qrString)
    expect(download.headers['content-disposition']).toBe('attachment; filename="QRIS.png"')
    expect((await server.app.inject(path)).headers['cross-origin-resource-policy']).toBe('cross-origin')
    expect((await server.app.inject(path.replace('qr', 'return').replace('.png', ''))).statusCode).toBe(404)
    await purchase.changeTo(by('DANA'))
    expect((await server.app.inject(`${path}?download=1`)).statusCode).toBe(404)
  })

  test('a checkout sent four times at once makes one charge, and every reply says how to pay', async () => {
    const shop = await openXenditShop()
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Croissant')], 'kemang', {
      payment: transferTo('BNI'),
    })
    const replies = await Promise.all([1, 2, 3, 4].map(() => guest.call(placeOrder, request)))

    expect(xendit.charges).toHaveLength(1)
    for (const { data } of replies)
      expect(data.payment_log?.va_account_number).toBe(xendit.last.accountNumber)
  })

  test('a card chosen in the last minutes still gets a session, which ends with the order', async () => {
    const purchase = await buy(await openXenditShop(), by('OQ'))
    server.passMinutes(57)
    const { payment_log: log, payment_deadline } = await purchase.changeTo(by('CC'))
    expect(log).toMatchObject({ global_status: 'P', expired_at: payment_deadline })
  })

  test('keys count only in the mode that they were made for', async () => {
    const shop = await openXenditShop()
    const offered = async () =>
      (await shop.call(listPaymentModes, { query: { url_id: 'kemang' } })).data.length
    await saveProviderKeys(server.services, shop.store.id, 'xendit', LIVE_KEYS)
    expect((await buy(shop, by('OQ'))).order.payment_log?.sandbox_url).toContain('/sandbox/pay/')

    await goLive(shop)
    const purchase = await buy(shop, by('OQ'))
    expect(xendit.charges).toHaveLength(1)
    const saveDevelopmentKeys = () => saveProviderKeys(server.services, shop.store.id, 'xendit', XENDIT_KEYS)
    await expect(saveDevelopmentKeys()).rejects.toThrow('a live store takes no development keys')
    // Should they get into a live store all the same, they are not used.
    await server.query(`update stores set mode = 'test' where id = $1`, [shop.store.id])
    await saveDevelopmentKeys()
    await goLive(shop)
    expect([await offered(), await deliver(shop, xendit.last.pay()), await purchase.summary()]).toEqual([
      1,
      403,
      WAITING,
    ])
    expect(server.logLines.join()).toContain(
      'a live store needs a secret key that starts with xnd_production_',
    )
    expect(server.logLines.join()).not.toContain(XENDIT_KEYS.secret_key)
  })
})

describe('a gateway in trouble', () => {
  test.each([
    [{ outage: 'silent' }, 'did not answer', 'timed out'],
    [{ outage: 'bad gateway' }, 'did not answer', 'HTTP 502, not JSON'],
    [{ refuses: 'create' }, 'cannot be used right now', 'HTTP 403, CHANNEL_NOT_ACTIVATED'],
  ])('%o leaves an order for which the shopper can choose again', async (trouble, message, logged) => {
    const shop = await openXenditShop()
    Object.assign(xendit, trouble)
    if (xendit.outage === 'silent') xendit.settings.timeoutMs = 50
    const purchase = await buy(shop, transferTo('BRI'))

    expect(await purchase.summary()).toBe(FAILED)
    expect(purchase.order.payment_log?.failure_message).toContain(message)
    expect(server.logLines.join()).toContain(logged)
    expect((await purchase.changeTo(by('CD'))).status_mark).toBe('waiting_confirmation_resto')
  })

  test('a create whose reply was lost is not sent again, and its payment still counts', async () => {
    const shop = await openXenditShop()
    const guest = await shop.guest()
    const request = await guest.checkout([await shop.line('Americano')], 'kemang', { payment: by('OVO') })
    xendit.outage = 'lost reply'
    const purchase = new Purchase(guest, (await guest.call(placeOrder, request)).data)
    xendit.outage = null
    await guest.call(placeOrder, request)
    await runJobsAfter(1)
    expect([xendit.charges.length, await purchase.summary()]).toEqual([1, FAILED])

    await deliver(shop, xendit.last.pay())
    expect(await purchase.summary()).toBe(PAID)
  })

  test('a callback that overtakes the reply to the create pays the order', async () => {
    const shop = await openXenditShop()
    xendit.beforeReply = () => deliver(shop, xendit.last.pay())
    expect(await (await buy(shop, by('OVO'))).summary()).toBe(PAID)
  })

  test('a charge that is made while its order is being cancelled is cancelled too', async () => {
    const purchase = await buy(await openXenditShop(), by('OVO'))
    xendit.last.fail('USER_DECLINED_PAYMENT')
    await server.runJobs()
    xendit.beforeReply = () => purchase.shopper.call(cancelOrder, { params: purchase.params })
    expect((await purchase.changeTo(transferTo('BNI'))).payment_log?.va_account_number).toBeNull()
    await server.runJobs()
    expect([xendit.last.state, await purchase.summary()]).toEqual(['CANCELED', 'cancelled X'])
  })

  test('an attempt left half open by a stopped server fails, and is not sent again', async () => {
    const purchase = await buy(await openXenditShop(), by('OQ'))
    await server.query(
      `update payment_attempts set status = 'opening', charge_id = null where order_id = $1`,
      [purchase.order.id],
    )
    await runJobsAfter(1)
    expect([xendit.charges.length, await purchase.summary()]).toEqual([1, FAILED])
  })
})

describe('callbacks', () => {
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
    await runJobsAfter(1)
    expect(await purchase.summary()).toBe(WAITING)
    xendit.last.pay()
    await runJobsAfter(1)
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
})

describe('changing payment', () => {
  test('the expiry of an abandoned account leaves an order paid by QRIS alone', async () => {
    const shop = await openXenditShop({
      outlets: CAFE.outlets.map((outlet) => ({ ...outlet, answerMinutes: 90 })),
    })
    const purchase = await buy(shop, transferTo('BNI'))
    const account = xendit.last
    await purchase.changeTo(by('OQ'))
    await deliver(shop, xendit.last.pay())
    await deliver(shop, account.expire())
    await runJobsAfter(61)
    await purchase.comeBack()
    expect(await purchase.summary()).toBe(PAID)
  })

  test('reopening keeps the number and deadline, changing cancels it, and a second payment is owed back', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, transferTo('BNI'))
    const account = xendit.last
    server.passMinutes(5)
    expect((await purchase.changeTo(transferTo('BNI'))).payment_log).toEqual(purchase.order.payment_log)

    expect((await purchase.changeTo(by('OQ'))).payment_deadline).toBe(purchase.order.payment_deadline)
    await server.runJobs()
    expect(xendit.charges.map((charge) => charge.state)).toEqual(['CANCELED', 'open'])
    await deliver(shop, xendit.last.pay())
    await deliver(shop, account.pay())
    expect(await purchase.summary()).toBe(`${PAID}, duplicate 15000 needs_account`)
    expect((await purchase.now()).payment_mode_code).toBe('OQ')
  })

  test('a code that could not be cancelled is watched, and pays the order if it is paid first', async () => {
    const purchase = await buy(await openXenditShop(), by('OQ'))
    const code = xendit.last
    xendit.refuses = 'cancel'
    await purchase.changeTo(transferTo('BRI'))
    await server.runJobs()
    xendit.refuses = null
    code.pay()
    await runJobsAfter(1)
    await server.runJobs()

    expect(await purchase.now()).toMatchObject({
      payment_mode_code: 'OQ',
      payment_log: { payment_source: 'QRIS' },
    })
    expect([await purchase.summary(), xendit.last.state]).toEqual([PAID, 'CANCELED'])
  })

  test('somebody who has just paid is not asked to pay again', async () => {
    const purchase = await buy(await openXenditShop(), transferTo('BNI'))
    xendit.last.pay()
    const reply = await purchase.shopper.send(changePayment, {
      params: purchase.params,
      body: { payment: by('CD') },
    })
    expect([outcomeOf(reply), await purchase.summary()]).toEqual(['ORDER_NOT_PAYABLE', PAID])
  })
})

describe('the deadline', () => {
  test('a code still pending then is cancelled, and its stock and voucher are released', async () => {
    const vouchers = [{ title: 'Once', code: 'ONCE', amount: 5000, usageLimit: 1 }]
    const shop = await openXenditShop({ members: [RINA], vouchers })
    const rina = await signIn(shop)
    const items = [await shop.line('Last Slice')]
    const choices = { payment: by('OQ'), discount_voucher_code: 'ONCE' }
    const purchase = new Purchase(rina, await rina.order(items, 'kemang', choices))
    await runJobsAfter(59)
    expect(await purchase.summary()).toBe(WAITING)
    await runJobsAfter(1)
    await purchase.comeBack()

    expect((await purchase.now()).translogs.at(-1)?.event).toBe('expire')
    expect(xendit.last.state).toBe('CANCELED')
    expect((await rina.order(items, 'kemang', choices)).total_amount).toBe(25_000)
  })

  test('an order that was paid without a callback is not expired', async () => {
    const purchase = await buy(await openXenditShop(), by('OQ'))
    xendit.last.pay()
    await runJobsAfter(60)
    await purchase.comeBack()
    expect(await purchase.summary()).toBe(PAID)
  })

  test('an order expires while the gateway is down, and a payment found later is refunded', async () => {
    const purchase = await buy(await openXenditShop(), by('OQ'))
    xendit.last.pay()
    xendit.outage = 'bad gateway'
    await runJobsAfter(60)
    await purchase.comeBack()
    expect(await purchase.summary()).toBe('cancelled X')
    xendit.outage = null
    await runJobsAfter(30)
    expect(await purchase.summary()).toBe('cancelled X, late 15000 processing')
  })

  test('money for an expired order whose stock was sold is owed back, and sells nothing', async () => {
    const shop = await openXenditShop()
    const purchase = await buy(shop, transferTo('PERMATA'), 'Last Slice')
    await runJobsAfter(60)
    await purchase.comeBack()
    await buy(shop, by('CD'), 'Last Slice')
    const paid = xendit.last.pay()
    await deliver(shop, paid)
    await deliver(shop, paid)

    expect(await purchase.summary()).toBe('cancelled X, late 30000 needs_account')
    expect((await purchase.now()).is_paid).toBe(0)
    expect(await shop.stockOf('Last Slice')).toEqual({ stock: 1, held: 1 })
  })
})
