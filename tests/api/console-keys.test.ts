import { afterAll, expect, test } from 'vitest'
import { listProviders, removeKeys, saveKeys, testKeys } from '../../src/contract/console/providers.ts'
import { readProviderKeys } from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { BITESHIP_KEYS, useBiteship } from './support/biteship.ts'
import { KEYS, useCodeProviders } from './support/code-providers.ts'
import { PUSHER_KEYS, useHostedPusher } from './support/hosted-pusher.ts'
import { MapStandIns, SERVER_KEY } from './support/map-stand-ins.ts'
import { goLive } from './support/members.ts'
import { MIDTRANS_KEYS, useMidtrans } from './support/midtrans.ts'
import { useServer } from './support/server.ts'
import { openShop, PASSWORD, type Staff } from './support/shop.ts'
import { LIVE_KEYS, REVOKED_KEY, useXendit, XENDIT_KEYS } from './support/xendit.ts'
import { PROVIDER_IDS, type ProviderId } from '../../src/server/providers/registry.ts'

const xendit = useXendit()
const midtrans = useMidtrans()
const biteship = useBiteship()
const codes = useCodeProviders()
const pusher = useHostedPusher()
const maps = await new MapStandIns().start()
const google = {
  places: `${maps.url}/places`,
  geocoding: `${maps.url}/geocoding`,
  routes: `${maps.url}/routes`,
}
const CONFIG = {
  secret: 'a secret for these tests',
  publicUrl: 'https://shop.example',
  xendit: xendit.settings,
  midtrans: midtrans.settings,
  biteship: biteship.settings,
  ...codes.settings,
  pusher: pusher.settings,
  google_maps: { ...google, timeoutMs: 60_000 },
}
const server = useServer(CONFIG)
pusher.now = () => server.now
afterAll(() => maps.stop())

const GOOD = {
  ...KEYS,
  xendit: XENDIT_KEYS,
  midtrans: MIDTRANS_KEYS,
  biteship: BITESHIP_KEYS,
  pusher: PUSHER_KEYS,
  google_maps: { server_key: SERVER_KEY },
}

async function openEmpty() {
  const shop = await openShop(server, { products: [], combos: [] })
  return { shop, owner: await shop.staff() }
}

const entryOf = async (owner: Staff, provider: ProviderId) =>
  (await owner.call(listProviders, {})).data.find((each) => each.provider === provider)!

async function saving(owner: Staff, provider: ProviderId, keys: Record<string, string>) {
  return {
    params: { provider },
    body: { keys, version: (await entryOf(owner, provider)).version, password: PASSWORD },
  }
}

const save = async (owner: Staff, provider: ProviderId, keys: Record<string, string>) =>
  (await owner.call(saveKeys, await saving(owner, provider, keys))).data

const tried = async (owner: Staff, provider: ProviderId) =>
  (await owner.call(testKeys, { params: { provider } })).data.outcome

test("every provider's keys are saved for this store alone, and never come back or reach a log", async () => {
  const { shop, owner } = await openEmpty()
  const replies = []
  for (const provider of PROVIDER_IDS) replies.push(await save(owner, provider, GOOD[provider]))
  expect(await readProviderKeys(server.services, shop.store.id)).toEqual(GOOD)
  expect(replies[0]).toMatchObject({
    state: 'ready',
    saved_fields: ['secret_key', 'callback_token'],
    webhook_url: `https://shop.example/hooks/xendit/${shop.store.urlId}`,
  })

  const actions = await server.query('select deed from activity where store_id = $1', [shop.store.id])
  expect(actions).toHaveLength(PROVIDER_IDS.length)
  const seen = JSON.stringify([replies, await owner.call(listProviders, {}), actions, server.logLines])
  // An environment is picked from a list, and is no secret.
  const typed = { ...GOOD, midtrans: { server_key: MIDTRANS_KEYS.server_key } }
  const secrets = Object.values(typed).flatMap((keys) => Object.values<string>(keys))
  expect(secrets.filter((secret) => secret.length > 5 && seen.includes(secret))).toEqual([])

  const neighbour = (await openEmpty()).owner
  expect(
    (await neighbour.call(removeKeys, { params: { provider: 'xendit' }, body: { password: PASSWORD } })).data
      .state,
  ).toBe('none')
  expect((await entryOf(owner, 'xendit')).state).toBe('ready')
  await owner.call(removeKeys, { params: { provider: 'xendit' }, body: { password: PASSWORD } })
  expect(await readProviderKeys(server.services, shop.store.id)).not.toHaveProperty('xendit')
})

test("a gateway's keys change only with the owner's password, and the log says which changed", async () => {
  const { shop, owner } = await openEmpty()
  await save(owner, 'xendit', XENDIT_KEYS)
  const { params, body } = await saving(owner, 'xendit', { callback_token: 'another-token' })
  const outcomes = []
  for (const password of [undefined, 'not my password'])
    for (const call of [saveKeys, removeKeys])
      outcomes.push((await owner.refusal(call, { params, body: { ...body, password } })).tag)
  outcomes.push((await owner.refusal(removeKeys, { params })).tag)
  expect(outcomes).toEqual([
    'INVALID_REQUEST',
    'INVALID_REQUEST',
    'WRONG_PASSWORD',
    'WRONG_PASSWORD',
    'INVALID_REQUEST',
  ])
  expect(await readProviderKeys(server.services, shop.store.id)).toEqual({ xendit: XENDIT_KEYS })

  await owner.call(saveKeys, { params, body })
  await owner.call(saveKeys, {
    params: { provider: 'biteship' },
    body: { keys: BITESHIP_KEYS, version: 'none' },
  })
  expect(
    await server.query("select deed->>'en' as en from activity where store_id = $1 order by id", [
      shop.store.id,
    ]),
  ).toEqual([
    { en: 'Saved the Xendit keys' },
    { en: 'Changed the Xendit keys: Webhook verification token' },
    { en: 'Saved the Biteship keys' },
  ])
})

test('a field that is left out is kept, an empty one is removed, and a stale form is refused', async () => {
  const { shop, owner } = await openEmpty()
  await save(owner, 'biteship', { ...BITESHIP_KEYS, couriers: 'jne' })
  const stale = await saving(owner, 'biteship', { webhook_secret: 'late' })
  await save(owner, 'biteship', { webhook_secret: ' newer\n', couriers: '' })
  expect((await owner.refusal(saveKeys, stale)).tag).toBe('EDIT_CONFLICT')
  expect(await readProviderKeys(server.services, shop.store.id)).toEqual({
    biteship: { api_key: BITESHIP_KEYS.api_key, webhook_secret: 'newer' },
  })
})

test.each([
  ['xendit', { secret_key: 'xnd_public_s3cret' }, ['secret_key', 'callback_token']],
  ['xendit', { ...XENDIT_KEYS, url: 's3cret.example' }, []],
  ['midtrans', { server_key: 'Mid-client-s3cret', environment: 'sandboxes' }, ['server_key', 'environment']],
  ['midtrans', { server_key: 'SB-Mid-server-s3cret', environment: 'production' }, ['environment']],
  ['pusher', { ...PUSHER_KEYS, cluster: 's3cret.example/' }, ['cluster']],
  ['twilio', { ...KEYS.twilio, account_sid: 'AC1/../s3cret' }, ['account_sid']],
  ['whatsapp', { ...KEYS.whatsapp, phone_number_id: '1/s3cret' }, ['phone_number_id']],
] as const)('%s refuses %j by its fields, without repeating it', async (provider, keys, fields) => {
  const { owner } = await openEmpty()
  const refusal = await owner.refusal(saveKeys, await saving(owner, provider, keys))
  expect(refusal).toMatchObject({ tag: 'INVALID_REQUEST', data: { fields } })
  expect(JSON.stringify(refusal)).not.toContain('s3cret')
  expect((await entryOf(owner, provider)).state).toBe('none')
})

test('a live key waits in a test store, and a live store refuses a test key', async () => {
  const { shop, owner } = await openEmpty()
  expect((await save(owner, 'xendit', LIVE_KEYS)).state).toBe('wrong_mode')
  await goLive(shop)
  for (const provider of ['xendit', 'midtrans', 'biteship'] as const) {
    const { message } = await owner.refusal(saveKeys, await saving(owner, provider, GOOD[provider]))
    expect(message).toContain('That is a test key')
  }
  expect((await entryOf(owner, 'xendit')).state).toBe('ready')
})

test.each([
  ['xendit', { secret_key: REVOKED_KEY }],
  ['midtrans', { server_key: midtrans.keys.live.server_key }],
  ['biteship', { api_key: 'biteship_test.wrong' }],
  ['whatsapp', { access_token: 'wrong-token' }],
  ['twilio', { auth_token: 'wrong-token' }],
  ['google_maps', { server_key: 'wrong-key' }],
  ['pusher', { secret: 'wrong-secret' }],
] as const)(
  'testing %s tells a good key from a bad one, and sends or books nothing',
  async (provider, wrong) => {
    const { owner } = await openEmpty()
    await save(owner, provider, GOOD[provider])
    expect(await tried(owner, provider)).toBe('accepted')
    await save(owner, provider, wrong)
    expect(await tried(owner, provider)).toBe('refused')
    expect(
      [xendit.charges, midtrans.charges, biteship.orders, codes.delivered, pusher.triggers].flat(),
    ).toEqual([])
    expect(server.logLines.join()).not.toContain(Object.values(wrong)[0])
  },
)

test('an outage is not blamed on the key, and what has no free test is not called', async () => {
  const { owner } = await openEmpty()
  await save(owner, 'xendit', XENDIT_KEYS)
  xendit.outage = 'bad gateway'
  expect(await tried(owner, 'xendit')).toBe('unreachable')
  xendit.outage = 'lost reply'
  expect(await tried(owner, 'xendit')).toBe('unreachable')

  await save(owner, 'citcall', KEYS.citcall)
  await save(owner, 'google_maps', { browser_key: 'browser-key' })
  for (const provider of ['citcall', 'google_maps', 'twilio'])
    expect((await owner.refusal(testKeys, { params: { provider } })).tag).toBe('NOT_READY')
})

test('without ETALASE_SECRET, saving says so, and keys from before can still be removed', async ({
  onTestFinished,
}) => {
  const { owner } = await openEmpty()
  await save(owner, 'citcall', KEYS.citcall)
  onTestFinished(() => server.restart(CONFIG))
  await server.restart({ ...CONFIG, secret: null })
  expect((await owner.call(listProviders, {})).can_save).toBe(false)
  expect((await entryOf(owner, 'citcall')).state).toBe('unreadable')
  const { message } = await owner.refusal(saveKeys, await saving(owner, 'citcall', KEYS.citcall))
  expect(message).toContain('ETALASE_SECRET')
  expect((await owner.call(removeKeys, { params: { provider: 'citcall' } })).data.state).toBe('none')
})
