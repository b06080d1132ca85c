import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  codeLogin,
  getAccountSettings,
  preRegister,
  sendLoginCode,
  sendRegistrationCode,
  verifyRegistration,
} from '../../src/contract/shop/members.ts'
import type { CodeChannel } from '../../src/domain/code-channels.ts'
import type { ProviderKeys } from '../../src/server/providers/registry.ts'
import {
  readProviderKeys,
  saveProviderKeys,
} from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { outcomeOf } from './support/client.ts'
import { KEYS, LANDLINE, useCodeProviders } from './support/code-providers.ts'
import { BAYU, goLive, MISSED_CALL, NEW_PHONE, RINA, SMS, WHATSAPP } from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'

const providers = useCodeProviders()
const config = { secret: 'a secret of the test server', ...providers.settings }
const server = useServer(config)

async function shopWith(keys: ProviderKeys): Promise<Shop> {
  const shop = await openShop(server, { members: [BAYU] })
  for (const provider of ['whatsapp', 'twilio', 'citcall'] as const) {
    await saveProviderKeys(server.services, shop.store.id, provider, keys[provider] ?? null)
  }
  return shop
}

/** Somebody who has filled in the registration form. */
async function applicantAt(shop: Shop, phone = RINA.phone) {
  const visitor = await shop.visitor()
  const { key_pre_register } = (await visitor.call(preRegister, { body: { ...RINA, phone } })).data
  const asking = (use_otp_type: CodeChannel) => ({ body: { key_pre_register, use_otp_type } })
  return {
    visitor,
    ask: async (channel: CodeChannel) =>
      (await visitor.call(sendRegistrationCode, asking(channel))).data.detail,
    tryAsking: async (channel: CodeChannel) =>
      outcomeOf(await visitor.send(sendRegistrationCode, asking(channel))),
    verify: async (otp_code = '') =>
      outcomeOf(await visitor.send(verifyRegistration, { body: { key_pre_register, otp_code } })),
  }
}

function failuresLoggedFor({ store }: Shop): string[] {
  return server.logLines
    .map((line) => JSON.parse(line) as Record<string, unknown>)
    .filter((line) => line.msg === 'code not sent' && line.storeId === store.id)
    .map((line) => String(line.reason))
}

const channelsOf = async (shop: Shop) => (await shop.call(getAccountSettings, {})).data.otp_types

describe('delivery', () => {
  test('WhatsApp carries six digits, which the reply does not show', async () => {
    const rina = await applicantAt(await shopWith(KEYS))
    expect(await rina.ask(WHATSAPP)).toMatchObject({ sandbox_code: null, caller_prefix: null })
    expect(providers.delivered).toEqual([{ to: RINA.phone, content: expect.stringMatching(/^\d{6}$/) }])
    expect(await rina.verify(providers.delivered[0]?.content)).toBe('ok')
  })

  test("an SMS names the store in the shopper's language, and expires with its code", async () => {
    const rina = await applicantAt(await shopWith(KEYS))
    rina.visitor.locale = 'id'
    expect((await rina.ask(SMS)).sandbox_code).toBeNull()

    const [sms] = providers.delivered
    expect(sms?.content).toMatch(/^\d{5} adalah kode Kopi Uji kamu/)
    expect(sms?.form).toMatchObject({ To: RINA.phone, From: 'KopiUji', ValidityPeriod: '180' })
    expect(await rina.verify(sms?.content.slice(0, 5))).toBe('ok')
  })

  test('an SMS may come from a messaging service', async () => {
    const from = `MG${'a'.repeat(32)}`
    await (await applicantAt(await shopWith({ twilio: { ...KEYS.twilio, from } }))).ask(SMS)
    expect(providers.delivered[0]?.form?.MessagingServiceSid).toBe(from)
    expect(providers.delivered[0]?.form).not.toHaveProperty('From')
  })

  test("a missed call's code is the end of the number that Citcall picked", async () => {
    const rina = await applicantAt(await shopWith(KEYS))
    expect(await rina.ask(MISSED_CALL)).toMatchObject({ caller_prefix: '62213040', sandbox_code: null })
    expect(await rina.verify('0917')).toBe('ok')
  })

  test('Citcall gets digits only, and a retry that counts up to four for each phone', async () => {
    const shop = await shopWith(KEYS)
    const rina = await applicantAt(shop)
    for (let count = 0; count < 6; count++) {
      await rina.ask(MISSED_CALL)
      server.passMinutes(1)
    }
    await (await applicantAt(shop, NEW_PHONE)).ask(MISSED_CALL)
    server.passMinutes(30)
    await rina.ask(MISSED_CALL)
    expect(providers.delivered[0]?.to).toBe('6281311112222')
    expect(providers.delivered.map(({ retry }) => retry)).toEqual([0, 1, 2, 3, 4, 0, 0, 0])
  })

  test('the sandbox covers the other channels in test mode, and none once the store is live', async () => {
    const shop = await shopWith({ twilio: KEYS.twilio })
    const rina = await applicantAt(shop)
    expect(await channelsOf(shop)).toEqual([WHATSAPP, SMS, MISSED_CALL])
    expect((await rina.ask(WHATSAPP)).sandbox_code).toHaveLength(6)

    await goLive(shop)
    expect(await channelsOf(shop)).toEqual([SMS])
    expect(await rina.tryAsking(WHATSAPP)).toBe('CHANNEL_NOT_AVAILABLE')
    expect(providers.delivered).toEqual([])
  })
})

describe('a provider that fails', () => {
  const { whatsapp, twilio } = KEYS

  test.each<[string, CodeChannel, ProviderKeys, string]>([
    [
      'a wrong WhatsApp token',
      WHATSAPP,
      { whatsapp: { ...whatsapp, access_token: 'stale-key' } },
      'HTTP 401, error 190',
    ],
    [
      'an unknown template',
      WHATSAPP,
      { whatsapp: { ...whatsapp, template: 'other' } },
      'HTTP 404, error 132001',
    ],
    [
      'a wrong Twilio token',
      SMS,
      { twilio: { ...twilio, auth_token: 'stale-key' } },
      'HTTP 401, error 20003',
    ],
    ['an SMS to a landline', SMS, { twilio }, 'HTTP 400, error 21614'],
    ['a wrong Citcall key', MISSED_CALL, { citcall: { api_key: 'stale-key' } }, 'HTTP 200, error 98'],
  ])('over %s is logged by number, without key or phone', async (_, channel, keys, reason) => {
    const shop = await shopWith(keys)
    expect(await (await applicantAt(shop, LANDLINE)).tryAsking(channel)).toBe('CODE_NOT_SENT')
    expect(failuresLoggedFor(shop)).toEqual([reason])
    expect(server.logLines.join('')).not.toMatch(/stale-key|-token-|217654321/)
  })

  test.each([WHATSAPP, SMS, MISSED_CALL])(
    'on channel %i, by a 502 page or by silence, can be tried again at once',
    async (channel) => {
      const shop = await shopWith(KEYS)
      const rina = await applicantAt(shop)
      providers.outage = 'bad gateway'
      expect(await rina.tryAsking(channel)).toBe('CODE_NOT_SENT')

      providers.outage = 'silent'
      for (const each of Object.values(providers.settings)) each.timeoutMs = 20
      expect(await rina.tryAsking(channel)).toBe('CODE_NOT_SENT')
      expect(failuresLoggedFor(shop)).toEqual(['HTTP 502, not JSON', 'timed out'])
    },
  )

  test('leaves the earlier code working', async () => {
    const rina = await applicantAt(await shopWith(KEYS))
    await rina.ask(MISSED_CALL)
    server.passMinutes(1)
    providers.outage = 'bad gateway'
    await rina.tryAsking(SMS)
    expect(await rina.verify('0917')).toBe('ok')
  })

  test('does not give away who has an account, and only members are sent a login code', async () => {
    const shop = await shopWith(KEYS)
    const visitor = await shop.visitor()
    const ask = async (phone: string) =>
      (await visitor.call(sendLoginCode, { body: { phone, use_otp_type: WHATSAPP } })).data.detail
    const patiently = { timeout: 30_000 }

    providers.outage = 'bad gateway'
    expect(await ask(NEW_PHONE)).toEqual(await ask(BAYU.phone))
    await vi.waitUntil(() => failuresLoggedFor(shop).length > 0, patiently)

    providers.outage = null
    server.passMinutes(1)
    expect(await ask(NEW_PHONE)).toEqual(await ask(BAYU.phone))
    const { content } = await vi.waitUntil(() => providers.delivered[0], patiently)
    await visitor.call(codeLogin, { body: { phone: BAYU.phone, otp_code: content } })
    expect(providers.delivered).toEqual([{ to: BAYU.phone, content }])
  })
})

describe('keys', () => {
  test('are stored encrypted, open only for their own store, and can be removed', async () => {
    const [{ store }, other] = [await shopWith(KEYS), await shopWith({})]
    expect(await readProviderKeys(server.services, store.id)).toEqual(KEYS)
    const stored = await server.query(`select encode(sealed, 'escape') from provider_keys`)
    expect(JSON.stringify(stored)).not.toContain(KEYS.citcall.api_key)

    const copy =
      'insert into provider_keys select $1, provider, sealed from provider_keys where store_id = $2'
    await server.query(copy, [other.store.id, store.id])
    expect(await readProviderKeys(server.services, other.store.id)).toEqual({})

    await saveProviderKeys(server.services, store.id, 'twilio', null)
    expect(await readProviderKeys(server.services, store.id)).toEqual({ ...KEYS, twilio: undefined })
  })

  test('with a faulty value are refused by name, without repeating it', async () => {
    await expect(shopWith({ citcall: { api_key: 'two words' } })).rejects.toThrow(
      /^The citcall keys were not saved: api_key is not valid\.$/,
    )
  })

  test('need ETALASE_SECRET, and count as not set up once it has changed', async () => {
    const shop = await shopWith(KEYS)
    await goLive(shop)
    await server.restart({ ...config, secret: null })
    onTestFinished(() => server.restart(config))

    expect(await channelsOf(shop)).toEqual([])
    expect(server.logLines.join('')).toContain('saved under another ETALASE_SECRET')
    await expect(shopWith(KEYS)).rejects.toThrow('Set ETALASE_SECRET')
  })
})
