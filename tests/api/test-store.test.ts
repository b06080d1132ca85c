import { describe, expect, test } from 'vitest'
import { listTestCodes } from '../../src/contract/console/test-codes.ts'
import { getFirstScreen } from '../../src/contract/shop/first-screen.ts'
import {
  codeLogin,
  preRegister,
  sendLoginCode,
  sendRegistrationCode,
  sendResetCode,
  verifyRegistration,
} from '../../src/contract/shop/members.ts'
import { readMigrations } from '../../src/server/platform/db/migrate.ts'
import { saveProviderKeys } from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { outcomeOf } from './support/client.ts'
import { KEYS, useCodeProviders } from './support/code-providers.ts'
import { readPage } from './support/hosted-page.ts'
import {
  goLive,
  MISSED_CALL,
  NEW_PHONE,
  openShopWithMembers,
  otherThan,
  RINA,
  WHATSAPP,
} from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, type Staff } from './support/shop.ts'

const providers = useCodeProviders()
const server = useServer({ secret: 'a secret for the tests', ...providers.settings })

const NEWCOMER = { ...RINA, email: 'new@mail.example', phone: NEW_PHONE }
const asking = (phone: string) => ({ body: { phone, use_otp_type: WHATSAPP } })
const codesOf = async (staff: Staff) => (await staff.call(listTestCodes, {})).data

async function merchantsShop(changes = {}) {
  const shop = await openShopWithMembers(server, { isSample: false, ...changes })
  return { shop, visitor: await shop.visitor(), staff: await shop.staff('kemang') }
}

describe('the codes of a merchant’s store in test mode', () => {
  test('are in no reply, even with the id "demo", and work once its own staff read them out', async () => {
    const { visitor, staff } = await merchantsShop({ urlId: 'demo' })
    const { key_pre_register } = (await visitor.call(preRegister, { body: NEWCOMER })).data
    for (const ask of [
      () => visitor.call(sendRegistrationCode, { body: { key_pre_register, use_otp_type: MISSED_CALL } }),
      () => visitor.call(sendResetCode, asking(RINA.phone)),
      () => visitor.call(sendLoginCode, asking(RINA.phone)),
    ]) {
      expect((await ask()).data.detail).toMatchObject({ sandbox_code: null, in_console: 1 })
      server.passMinutes(0.5)
    }

    const codes = await codesOf(staff)
    expect(codes).toMatchObject([
      { purpose: 'login', phone: RINA.phone },
      { purpose: 'reset', phone: RINA.phone },
      { purpose: 'register', phone: NEW_PHONE },
    ])
    expect(await codesOf((await merchantsShop()).staff)).toEqual([])
    const stored = await server.query(`select encode(sealed_code, 'escape') from one_time_codes`)
    expect(JSON.stringify(stored)).not.toContain(codes[0].code)
    await visitor.call(codeLogin, { body: { phone: RINA.phone, otp_code: codes[0].code } })
    expect((await codesOf(staff)).map(({ purpose }) => purpose)).toEqual(['reset', 'register'])
  })

  test('are listed only while they work, and the reply does not say who has an account', async () => {
    const { visitor, staff } = await merchantsShop()
    const stranger = await visitor.call(sendLoginCode, asking(NEW_PHONE))
    expect(await codesOf(staff)).toEqual([])
    expect((await visitor.call(sendLoginCode, asking(RINA.phone))).data.detail).toEqual(stranger.data.detail)

    const [{ code }] = await codesOf(staff)
    for (let tries = 0; tries < 5; tries++)
      await visitor.send(codeLogin, { body: { phone: RINA.phone, otp_code: otherThan(code) } })
    expect(await codesOf(staff)).toEqual([])
    await visitor.call(sendResetCode, asking(RINA.phone))
    server.passMinutes(3)
    expect(await codesOf(staff)).toEqual([])
  })

  test('are kept from staff once a provider really sends them', async () => {
    const { shop, visitor, staff } = await merchantsShop()
    const { key_pre_register } = (await visitor.call(preRegister, { body: NEWCOMER })).data
    const request = { body: { key_pre_register, use_otp_type: WHATSAPP } }
    await visitor.call(sendRegistrationCode, request)
    await saveProviderKeys(server.services, shop.store.id, 'whatsapp', KEYS.whatsapp)
    server.passMinutes(1)
    expect((await visitor.call(sendRegistrationCode, request)).data.detail.in_console).toBe(0)
    expect(await codesOf(staff)).toEqual([])
  })
})

test('upgrading from 0.1.0 finds the sample store by its seeded orders, and not by its id', async () => {
  const marking = readMigrations()
    .flatMap(({ sql }) => sql)
    .find((statement) => statement.includes('SET "is_sample"'))!
  await server.query(`update stores set url_id = 'earlier' where url_id = 'demo'`)
  const pastOrders = [
    {
      outlet: 'kemang',
      guest: { name: 'Dewi', phone: NEW_PHONE },
      minutesAgo: 30,
      state: 'completed',
      lines: [{ product: 'Americano', quantity: 1 }],
    },
  ]
  const found = []
  for (const changes of [{}, { pastOrders }]) {
    const { shop } = await merchantsShop({ urlId: 'demo', ...changes })
    await (await shop.guest()).order([await shop.line('Americano')])
    await server.query(marking)
    found.push(
      ...(await server.query(
        `update stores set url_id = 'store-' || id where url_id = 'demo' returning is_sample`,
      )),
    )
  }
  expect(found).toEqual([{ is_sample: false }, { is_sample: true }])
})

test('a registration form sent again keeps its code, unless something in it has changed', async () => {
  const { visitor, staff } = await merchantsShop()
  const keyFor = async (changes = {}) =>
    (await visitor.call(preRegister, { body: { ...NEWCOMER, ...changes } })).data.key_pre_register
  const keys = [
    await keyFor({ password: 'another password', name: 'Rina P', email: 'other@mail.example' }),
    await keyFor({ password: 'another password', name: 'Rina P' }),
    await keyFor({ password: 'another password' }),
    await keyFor(),
  ]
  expect(new Set(keys).size).toBe(4)

  await visitor.call(sendRegistrationCode, { body: { key_pre_register: keys[3], use_otp_type: WHATSAPP } })
  const [{ code }] = await codesOf(staff)
  const body = { key_pre_register: await keyFor(), otp_code: code }
  expect(outcomeOf(await visitor.send(verifyRegistration, { body }))).toBe('ok')
})

test('a store says that it is a test, and is closed to search engines, until it goes live', async () => {
  const shop = await openShop(server)
  const get = (path: string) => server.app.inject({ url: `/s/${shop.area}${path}` })
  const product = `/detail/product/${(await shop.product('Americano')).id}`
  async function standing() {
    const pages = await Promise.all(['/', '/?outlet=kemang', product].map(get))
    const query = { api: 'https://shop.example', tag: 'store-catalog', outlet: 'kemang' } as const
    const embedded = (await shop.call(getFirstScreen, { query })).html
    return {
      saysSo: [...pages.map(({ body }) => body), embedded].map((html) =>
        html.includes('>Test store: orders'),
      ),
      headers: pages.map(({ headers }) => headers['x-robots-tag']),
      tags: pages.map(({ body }) => readPage(body).meta('robots')),
      sitemap: (await get('/sitemap.xml')).statusCode,
      namesSitemap: (await get('/robots.txt')).body.includes('Sitemap:'),
    }
  }
  const [closed, open] = [Array(3).fill('noindex'), Array(3).fill(undefined)]

  expect(await standing()).toEqual({
    saysSo: Array(4).fill(true),
    headers: closed,
    tags: closed,
    sitemap: 404,
    namesSitemap: false,
  })
  await goLive(shop)
  expect(await standing()).toEqual({
    saysSo: Array(4).fill(false),
    headers: open,
    tags: open,
    sitemap: 200,
    namesSitemap: true,
  })
})
