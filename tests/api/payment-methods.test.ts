import { afterEach, describe, expect, test } from 'vitest'
import { listActivity } from '../../src/contract/console/activity.ts'
import { getPaymentSwitches, setPaymentSwitch } from '../../src/contract/console/payment-methods.ts'
import { getSettings, saveSettings } from '../../src/contract/console/settings.ts'
import { listPaymentModes } from '../../src/contract/shop/payments.ts'
import { STICKER } from '../../src/domain/payments/own-qris.fixtures.ts'
import { ONLINE_METHODS, type PaymentSwitch } from '../../src/domain/payments/payment-switches.ts'
import { BANKS } from '../../src/domain/payments/payment.ts'
import { takesOnlinePayment } from '../../src/server/modules/payments/choice.ts'
import { requireOutlet, requireStore } from '../../src/server/modules/stores/index.ts'
import { CAFE } from './support/cafe.ts'
import { buy, by, PAID, PUBLIC_URL, transferTo, useServerWithXendit, WAITING } from './support/payments.ts'
import { openShop, type Shop } from './support/shop.ts'

const { server, xendit, openXenditShop, deliver } = useServerWithXendit()

const METHODS = ['OQ', 'BT', 'OVO', 'DANA', 'ShopeePay', 'LINKAJA', 'CC'] as const
const CREATING = 'POST /v3/payment_requests'
const modesAt = async (shop: Shop) =>
  (await shop.call(listPaymentModes, { query: { url_id: 'kemang' } })).data
const offeredAt = async (shop: Shop) => (await modesAt(shop)).map(({ code }) => code)

async function openWithOwner() {
  const shop = await openXenditShop()
  const owner = await shop.staff()
  const all = async () => {
    const { methods, banks } = (await owner.call(getPaymentSwitches, {})).data
    return [...methods, ...banks]
  }
  return {
    shop,
    owner,
    all,
    set: (code: PaymentSwitch, is_on: boolean) =>
      owner.call(setPaymentSwitch, { params: { code }, body: { is_on } }),
    off: async () => (await all()).filter((each) => !each.is_on).map(({ code }) => code),
    refusals: async () =>
      (await all()).flatMap(({ code, refusal }) => (refusal ? { of: code, ...refusal } : [])),
  }
}

const outletId = async ({ store }: Shop, urlId: string) =>
  (await requireOutlet(server.services.db, store.id, urlId)).id

describe('switches', () => {
  test('only BCA starts off, and only the owner changes one, which a repeat does not do again', async () => {
    const { shop, owner, set, off } = await openWithOwner()
    expect(await off()).toEqual(['BCA'])
    const request = { params: { code: 'OVO' }, body: { is_on: false } } as const
    expect((await (await shop.staff('kemang')).refusal(setPaymentSwitch, request)).status).toBe(403)

    await Promise.all([set('OVO', false), set('OVO', false), set('BCA', true)])
    expect(await off()).toEqual(['OVO'])
    const { data } = await owner.call(listActivity, { query: {} })
    expect(JSON.stringify(data).match(/Switched a payment method off: OVO/g)).toHaveLength(1)
  })

  test('each method and bank that is off is neither offered nor charged', async () => {
    const { shop, set } = await openWithOwner()
    for (const method of METHODS) {
      await set(method, false)
      expect(await offeredAt(shop)).toEqual([...METHODS, 'CD'].filter((each) => each !== method))
      await expect(buy(shop, by(method, { bank_code: 'BNI' }))).rejects.toThrow('is not available')
      await set(method, true)
    }
    for (const bank of BANKS) {
      await set(bank, false)
      await expect(buy(shop, transferTo(bank))).rejects.toThrow('is not available')
    }
    expect(await offeredAt(shop)).not.toContain('BT')
    expect(xendit.charges).toEqual([])
  })

  test('a payment that is open when its method goes off can still be made, but not chosen anew', async () => {
    const { shop, set } = await openWithOwner()
    const purchase = await buy(shop, by('DANA'))
    await set('DANA', false)
    await set('OQ', false)
    await expect(purchase.changeTo(by('OQ'))).rejects.toThrow('is not available')
    await deliver(shop, xendit.last.pay())
    expect(await purchase.summary()).toBe(PAID)
  })

  test('with every one off, cash is left and nothing that needs online payment', async () => {
    const shop = await openXenditShop({ paymentsOff: ONLINE_METHODS })
    const store = await requireStore(server.services.db, shop.store.urlId)
    expect([
      await offeredAt(shop),
      await takesOnlinePayment(server.services, store, await outletId(shop, 'kemang')),
    ]).toEqual([['CD'], false])
  })

  test("an outlet's own QRIS is enough for what needs online payment, at that outlet alone", async () => {
    const outlets = [{ ...CAFE.outlets[0]!, qris: STICKER }, CAFE.outlets[1]!]
    const shop = await openXenditShop({ paymentsOff: ONLINE_METHODS, outlets })
    const takes = async (outlet: string) =>
      takesOnlinePayment(server.services, shop.store, await outletId(shop, outlet))
    expect([await takes('kemang'), await takes('dago')]).toEqual([true, false])
  })

  test("the settings' two fields are the same switches, and leave the others alone", async () => {
    const { owner, set, off } = await openWithOwner()
    await set('OVO', false)
    await set('OQ', false)
    const { data } = await owner.call(getSettings, {})
    expect(data).toMatchObject({ qr_payments: false, bca_transfers: false })
    await owner.call(saveSettings, { body: { ...data, qr_payments: true, bca_transfers: true } })
    expect(await off()).toEqual(['OVO'])
  })
})

describe("the gateway's last refusal", () => {
  test('is kept for the bank that was refused, and says when it has been accepted since', async () => {
    const { shop, refusals } = await openWithOwner()
    xendit.errors[CREATING] = [401, 'INVALID_API_KEY']
    const purchase = await buy(shop, transferTo('BRI'))
    expect(await refusals()).toMatchObject([{ of: 'BRI', reason: 'bad_key' }])

    server.passMinutes(5)
    Object.assign(xendit, { errors: {}, inactiveChannels: ['BRI_VIRTUAL_ACCOUNT'] })
    await purchase.changeTo(transferTo('BRI'))
    await purchase.changeTo(transferTo('BNI'))
    const last = {
      of: 'BRI',
      reason: 'not_activated',
      code: 'INVALID_MERCHANT_SETTINGS',
      at: new Date(server.now).toISOString(),
    }
    expect(await refusals()).toEqual([{ ...last, accepted_since: false }])
    xendit.inactiveChannels = []
    await purchase.changeTo(transferTo('BRI'))
    expect(await refusals()).toEqual([{ ...last, accepted_since: true }])
  })

  test('may come by callback', async () => {
    const { shop, refusals } = await openWithOwner()
    await buy(shop, by('OVO'))
    await deliver(shop, xendit.last.fail('INVALID_MERCHANT_SETTINGS'))
    expect(await refusals()).toMatchObject([{ of: 'OVO', reason: 'not_activated' }])
  })

  test("is never a rate limit, an outage or the shopper's own trouble", async () => {
    const { shop, refusals } = await openWithOwner()
    const purchase = await buy(shop, by('OVO'))
    await deliver(shop, xendit.last.fail('PAYMENT_AMOUNT_LIMITS_EXCEEDED'))
    expect((await purchase.now()).payment_log?.failure_message).toContain("over your account's limit")
    const errors: [number, string][] = [
      [429, 'RATE_LIMIT_EXCEEDED'],
      [400, 'PAYMENT_REQUEST_RATE_LIMITED'],
      [503, 'CHANNEL_UNAVAILABLE'],
      [400, 'INVALID_PAYMENT_DETAILS'],
    ]
    for (const error of errors) {
      xendit.errors[CREATING] = error
      await purchase.changeTo(by('OVO'))
    }
    expect(await refusals()).toEqual([])
  })
})

describe('a server with no https address', () => {
  const reachAt = (publicUrl: string | null) => void Object.assign(server.services.config, { publicUrl })
  afterEach(() => reachAt(PUBLIC_URL))

  test.each(['http://shop.example', null])(
    'offers no card through Xendit at %s, and tells the owner why',
    async (url) => {
      const { shop, all } = await openWithOwner()
      reachAt(url)
      expect(await offeredAt(shop)).toEqual([...METHODS, 'CD'].filter((method) => method !== 'CC'))
      await expect(buy(shop, by('CC'))).rejects.toThrow('is not available')
      expect(await (await buy(shop, by('DANA'))).summary()).toBe(WAITING)
      expect((await all()).filter((each) => each.lacks_https)).toMatchObject([{ code: 'CC' }])
      expect(await offeredAt(await openShop(server))).toContain('CC')
    },
  )
})
