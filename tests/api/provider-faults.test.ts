import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { getPushKey, subscribeToPush } from '../../src/contract/console/push.ts'
import { listRates } from '../../src/contract/shop/couriers.ts'
import { suggestPlaces } from '../../src/contract/shop/maps.ts'
import { preRegister, sendRegistrationCode } from '../../src/contract/shop/members.ts'
import { trackOrder, type WireOrder } from '../../src/contract/shop/orders.ts'
import type { CodeChannel } from '../../src/domain/code-channels.ts'
import { readConfig } from '../../src/server/app/config.ts'
import { startJobs } from '../../src/server/app/jobs.ts'
import { DEFAULT_SETTINGS, type ProviderKeys } from '../../src/server/providers/registry.ts'
import { saveProviderKeys } from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { BITESHIP_KEYS } from './support/biteship.ts'
import { CAFE } from './support/cafe.ts'
import { outcomeOf } from './support/client.ts'
import { KEYS, TRACKING_TEMPLATE } from './support/code-providers.ts'
import { type Buyer, walkIn } from './support/courier-shop.ts'
import { onPostgres } from './support/database.ts'
import { FAULTS, FaultyProvider } from './support/faulty-provider.ts'
import { PUSHER_KEYS } from './support/hosted-pusher.ts'
import { assertInvariants } from './support/invariants.ts'
import { MISSED_CALL, RINA, SMS, WHATSAPP } from './support/members.ts'
import { MIDTRANS_KEYS, midtransAt } from './support/midtrans.ts'
import { buy, by, PUBLIC_URL } from './support/payments.ts'
import { Device } from './support/push-service.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'
import { XENDIT_KEYS } from './support/xendit.ts'

let phoneCount = 0

const askForCode =
  (channel: CodeChannel) =>
  async ({ shop }: Buyer) => {
    const visitor = await shop.visitor()
    const phone = `+628131111${1000 + phoneCount++}`
    const { key_pre_register } = (await visitor.call(preRegister, { body: { ...RINA, phone } })).data
    return outcomeOf(
      await visitor.send(sendRegistrationCode, { body: { key_pre_register, use_otp_type: channel } }),
    )
  }
const payOnline = async ({ shop }: Buyer) => (await buy(shop, by('OQ'))).summary()
const payCash = async ({ shop }: Buyer) => (await buy(shop, by('CD'))).summary()
const askForLink = async ({ shop, items }: Buyer) =>
  (await (await shop.guest()).order(items, 'kemang', { whatsapp_tracking: 1 })).status_mark
const askRates = async (buyer: Buyer) => outcomeOf(await buyer.guest.send(listRates, buyer.ratesRequest()))
const search = async ({ guest }: Buyer) =>
  outcomeOf(await guest.send(suggestPlaces, { body: { address: 'Kemang' } }))

const PLACED = 'waiting_confirmation_resto cash'

/** A gateway's keys, and the least that it may answer a QRIS charge with. */
// oxfmt-ignore
const GATEWAYS: [string, ProviderKeys, object][] = [
  ['Xendit', { xendit: XENDIT_KEYS }, { payment_request_id: 'pr-1', status: 'REQUIRES_ACTION', actions: [{ descriptor: 'QR_STRING', value: '0002' }] }],
  ['Midtrans', { midtrans: MIDTRANS_KEYS }, { transaction_id: 't-1', transaction_status: 'pending', gross_amount: '15000.00', qr_string: '0002' }],
]

/** A provider's keys, something that a shopper does which calls it, and what they then see. */
// oxfmt-ignore
const PROVIDERS: [string, ProviderKeys, (buyer: Buyer) => Promise<string>, string][] = [
  ['Xendit', { xendit: XENDIT_KEYS }, payOnline, 'waiting_for_payment X'],
  ['Midtrans', { midtrans: MIDTRANS_KEYS }, payOnline, 'waiting_for_payment X'],
  ['Biteship', { biteship: BITESHIP_KEYS }, askRates, 'COURIER_UNAVAILABLE'],
  ['Pusher', { pusher: PUSHER_KEYS }, payCash, PLACED],
  ['WhatsApp, for a code,', { whatsapp: KEYS.whatsapp }, askForCode(WHATSAPP), 'CODE_NOT_SENT'],
  ['WhatsApp, for a link,', { whatsapp: { ...KEYS.whatsapp, tracking_template: TRACKING_TEMPLATE } }, askForLink, 'waiting_confirmation_resto'],
  ['Twilio', { twilio: KEYS.twilio }, askForCode(SMS), 'CODE_NOT_SENT'],
  ['Citcall', { citcall: KEYS.citcall }, askForCode(MISSED_CALL), 'CODE_NOT_SENT'],
  ['Google', { google_maps: { server_key: 'server-key' } }, search, 'MAPS_UNAVAILABLE'],
  ['Photon', {}, search, 'MAPS_UNAVAILABLE'],
  ['Web Push', {}, payCash, PLACED],
]

// Only there can a connection or a lock be seen from outside.
describe.runIf(onPostgres)('a provider in trouble', async () => {
  const provider = await new FaultyProvider().start()
  const { url } = provider
  // Longer than any test, so nothing here gets through by a call giving up.
  const timeoutMs = 600_000
  const server = useServer({
    secret: 'a secret of the test server',
    publicUrl: PUBLIC_URL,
    xendit: { ...DEFAULT_SETTINGS.xendit, url, timeoutMs },
    midtrans: { ...midtransAt(url), timeoutMs },
    biteship: { url, timeoutMs },
    pusher: { ...DEFAULT_SETTINGS.pusher, url, timeoutMs },
    whatsapp: { url, timeoutMs },
    twilio: { url, timeoutMs },
    citcall: { url, timeoutMs },
    google_maps: { places: url, geocoding: url, routes: url, timeoutMs },
    maps: { ...readConfig({}).maps, photonUrl: url, timeoutMs },
    push: { extraOrigins: [url], timeoutMs },
  })
  const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 30_000, interval: 10 })
  const stateOf = async (shop: Shop, { tracking_token: token }: WireOrder) =>
    (await shop.call(trackOrder, { params: { token: token! } })).data.status_mark

  afterAll(() => provider.stop())
  afterEach(async () => {
    provider.answerWith(FAULTS['is down'])
    await server.restart(server.services.config)
    await server.query('delete from pgboss.job')
    await assertInvariants(server)
  })

  /** On the real clock, with the queue running by itself. */
  async function startWorking(): Promise<void> {
    server.now = Date.now()
    provider.hang()
    await startJobs(server.services)
  }

  async function shopWith(name: string, keys: ProviderKeys): Promise<Buyer> {
    const buyer = await walkIn(server)
    for (const [which, own] of Object.entries(keys))
      await saveProviderKeys(server.services, buyer.shop.store.id, which as keyof ProviderKeys, own)
    if (name !== 'Web Push') return buyer
    const staff = await buyer.shop.staff()
    const device = new Device(`${url}/device`, (await staff.call(getPushKey, {})).data.public_key)
    await staff.call(subscribeToPush, { body: device.subscription })
    return buyer
  }

  const openSelfAccepting = () =>
    openShop(server, { outlets: CAFE.outlets.map((outlet) => ({ ...outlet, acceptsByItself: true })) })

  test.for(PROVIDERS)(
    '%s hangs, then fails in each way, and the shop trades on',
    async ([name, keys, use, seen]) => {
      await startWorking()
      const [buyer, neighbour] = [await shopWith(name, keys), await openSelfAccepting()]
      const waiting = use(buyer)
      await until(() => provider.hanging.length > 0)

      expect(await payCash(buyer)).toBe(PLACED)
      const { order } = await buy(neighbour, by('CD'), 'Croissant')
      await until(async () => (await stateOf(neighbour, order)) === 'processed')
      await until(async () => {
        const busy = await server.query(`
        select from pg_stat_activity join pg_locks using (pid)
        where datname = current_database() and application_name = 'etalase' and pid <> pg_backend_pid()`)
        return busy.length === 0
      })

      provider.answerWith(FAULTS['drops the connection'])
      expect(await waiting).toBe(seen)
      for (const fault of Object.values(FAULTS)) {
        // A phone is sent only five links a day.
        await server.query('delete from attempt_counts')
        const { calls } = provider
        provider.answerWith(fault)
        expect(await use(buyer)).toBe(seen)
        await until(() => provider.calls > calls)
      }
    },
  )

  test.for(GATEWAYS)(
    'more shoppers wait for %s than the database has connections, and a cash order goes through',
    async ([name, keys]) => {
      await startWorking()
      const buyer = await shopWith(name, keys)
      const waiting = Array.from({ length: 12 }, () => payOnline(buyer))
      await until(() => provider.hanging.length === waiting.length)
      expect(await payCash(buyer)).toBe(PLACED)
      provider.answerWith(FAULTS['is down'])
      expect(new Set(await Promise.all(waiting))).toEqual(new Set(['waiting_for_payment X']))
    },
  )

  test.for(GATEWAYS)(
    "while one order's expiry waits for %s, a backlog of another store's orders expires",
    async ([name, keys, charge]) => {
      server.now = Date.now() - 7_200_000
      const [{ shop }, neighbour] = [await shopWith(name, keys), await openShop(server)]
      provider.answerWith((response) => void response.end(JSON.stringify(charge)))
      const { order } = await buy(shop, by('OQ'))
      for (let count = 0; count < 5; count++) await buy(neighbour, by('OQ'), 'Croissant')

      await startWorking()
      await until(async () => (await neighbour.stockOf('Croissant')).held === 0)
      expect(await stateOf(shop, order)).toBe('waiting_for_payment')
      provider.answerWith(FAULTS['is down'])
      await until(async () => (await stateOf(shop, order)) === 'cancelled')
    },
  )
})
