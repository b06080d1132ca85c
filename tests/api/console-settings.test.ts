import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import * as providers from '../../src/contract/console/providers.ts'
import {
  addSite,
  getSettings,
  getSetup,
  getSites,
  goLive,
  MAX_SITES,
  removeSite,
  saveSettings,
  setCashOnly,
  type SiteKind,
} from '../../src/contract/console/settings.ts'
import { listPaymentModes } from '../../src/contract/shop/payments.ts'
import { getStore } from '../../src/contract/shop/store.ts'
import { saveImage } from '../../src/server/platform/images/images.ts'
import { outcomeOf } from './support/client.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop, type Staff } from './support/shop.ts'

const server = useServer({ publicUrl: 'https://shop.example' })

const EMPTY = { outlets: [], groups: [], addonGroups: [], products: [], combos: [] }

async function editing(owner: Staff, changes: object) {
  return { body: { ...(await owner.call(getSettings, {})).data, ...changes } }
}

const site = (kind: SiteKind, address: string) => ({
  params: { kind },
  body: { address },
  query: { address },
})

const actionsAt = ({ store }: Shop) =>
  server.query(`select deed->>'en' as en from activity where store_id = $1 order by id`, [store.id])

test("outlet staff can neither read nor change the store's settings", async () => {
  const cashier = await (await openShop(server)).staff('kemang')
  const { listProviders, saveKeys, removeKeys, testKeys } = providers
  const calls = [getSettings, saveSettings, getSites, addSite, removeSite, getSetup, setCashOnly, goLive]
  for (const call of [...calls, listProviders, saveKeys, removeKeys, testKeys]) {
    const { tag } = await cashier.refusal(call, { params: { kind: 'origins', provider: 'xendit' } })
    expect([call.path, tag]).toEqual([call.path, 'OWNER_ONLY'])
  }
})

describe('brand and contact', () => {
  test('what the owner saves is what the storefront reads, and the log names what changed', async () => {
    const shop = await openShop(server)
    const owner = await shop.staff()
    const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } }).png()
    const logo = await saveImage(server.services.db, await picture.toBuffer())
    const changes = { name: ' Kopi <Rina> ', email: 'Halo@Rina.ID', phone: '(021) 765 4321', logo }
    await owner.call(
      saveSettings,
      await editing(owner, { ...changes, primary_color: '#aa3300', qr_payments: false }),
    )
    await owner.call(saveSettings, await editing(owner, {}))

    expect((await shop.call(getStore, {})).data).toMatchObject({
      name: 'Kopi <Rina>',
      email: 'halo@rina.id',
      phone: '(021) 765 4321',
      logo: `https://shop.example/img/${logo}-160.webp`,
      primary_color: '#AA3300',
    })
    expect(JSON.stringify(await shop.call(listPaymentModes, { query: { url_id: 'kemang' } }))).not.toContain(
      '"OQ"',
    )
    expect(await actionsAt(shop)).toEqual([
      { en: "Changed the store's settings: name, email, phone, logo, main colour, payment methods" },
    ])
    expect((await server.app.inject(`/console/preview/${shop.store.urlId}`)).body).not.toContain('<Rina>')
  })

  test('bad input and a stale form change nothing', async () => {
    const owner = await (await openShop(server)).staff()
    const stale = await editing(owner, { description: 'Second' })
    const { data } = await owner.call(saveSettings, await editing(owner, { description: 'First' }))
    expect((await owner.refusal(saveSettings, stale)).tag).toBe('EDIT_CONFLICT')
    for (const [changes, tag] of [
      [{ name: ' ' }, 'INVALID_REQUEST'],
      [{ accent_color: 'red;}' }, 'INVALID_REQUEST'],
      [{ logo: 'a'.repeat(20) }, 'INVALID_REQUEST'],
      [{ currency_id: 'ZZZ' }, 'INVALID_REQUEST'],
      [{ email: 'rina' }, 'INVALID_EMAIL'],
      [{ phone: '12' }, 'INVALID_PHONE'],
    ] as const) {
      expect((await owner.refusal(saveSettings, await editing(owner, changes))).tag).toBe(tag)
    }
    expect((await owner.call(getSettings, {})).data).toEqual(data)
  })

  test.each([
    ['an outlet', 'ok', { outlets: [{ urlId: 'a', name: 'A' }] }],
    ['an outlet with a fee', 'IN_USE', { outlets: [{ urlId: 'a', name: 'A', pricing: { fee: 1000 } }] }],
    ['a product', 'IN_USE', { products: [{ name: 'Teh', variants: [{ price: 5000 }] }] }],
    ['a voucher', 'IN_USE', { vouchers: [{ title: 'Hemat', code: 'HEMAT', amount: 5000 }] }],
  ])('changing the currency of a store with %s: %s', async (_, outcome, contents) => {
    const shop = await openShop(server, { ...EMPTY, ...contents })
    const owner = await shop.staff()
    expect(outcomeOf(await owner.send(saveSettings, await editing(owner, { currency_id: 'USD' })))).toBe(
      outcome,
    )
    expect((await shop.call(getStore, {})).data.currency_id).toBe(outcome === 'ok' ? 'USD' : 'IDR')
  })
})

describe('sites', () => {
  test('a site can embed the shop from when it is allowed until it is removed', async () => {
    const shop = await openShop(server, EMPTY)
    const owner = await shop.staff()
    const embed = async () =>
      outcomeOf(await shop.send(getStore, { headers: { origin: 'https://www.toko.id' } }))
    expect(await embed()).toBe('ORIGIN_NOT_ALLOWED')
    await owner.call(addSite, site('origins', 'www.toko.id/menu'))
    const again = await owner.call(addSite, site('origins', 'https://WWW.toko.id'))
    expect([again.added, again.data.origins, await embed()]).toEqual([
      'https://www.toko.id',
      ['https://www.toko.id'],
      'ok',
    ])
    await owner.call(removeSite, site('origins', again.added))
    expect(await embed()).toBe('ORIGIN_NOT_ALLOWED')
    expect(await actionsAt(shop)).toHaveLength(2)
    expect((await owner.refusal(addSite, site('origins', 'toko saya'))).message).toContain('www.toko.id')
  })

  test('a full list takes no more', async () => {
    const allowedOrigins = Array.from({ length: MAX_SITES }, (_, index) => `https://s${index}.example`)
    const owner = await (await openShop(server, { ...EMPTY, allowedOrigins })).staff()
    expect((await owner.refusal(addSite, site('origins', 'toko.id'))).message).toContain('at most 50')
  })

  test('a shared server that does not know its own address gives out no domains', async ({
    onTestFinished,
  }) => {
    await openShop(server, EMPTY)
    const owner = await (await openShop(server, EMPTY)).staff()
    const { config } = server.services
    const { publicUrl } = config
    onTestFinished(() => void Object.assign(config, { publicUrl }))
    config.publicUrl = null
    expect((await owner.refusal(addSite, site('domains', 'pesan.toko.id'))).message).toContain('PUBLIC_URL')
  })
})

describe('the checklist', () => {
  test('counts only products that an outlet has on sale', async () => {
    const outlets = [{ urlId: 'a', name: 'A' }]
    const teh = { name: 'Teh', variants: [{ price: 5000 }] }
    const stateOf = async (contents: object) => {
      const owner = await (await openShop(server, { ...EMPTY, ...contents })).staff()
      const { data } = await owner.call(getSetup, {})
      return [data.has_outlet, data.has_products]
    }
    expect(await stateOf({ products: [teh] })).toEqual([false, false])
    expect(await stateOf({ outlets, products: [{ ...teh, published: false }] })).toEqual([true, false])
    expect(await stateOf({ outlets, products: [teh] })).toEqual([true, true])
  })

  test('"cash only" takes the simulated payments off the checkout', async () => {
    const shop = await openShop(server)
    const owner = await shop.staff()
    const offered = async () =>
      (await shop.call(listPaymentModes, { query: { url_id: 'kemang' } })).data.length
    expect((await owner.call(setCashOnly, { body: { cash_only: true } })).data.cash_only).toBe(true)
    expect(await offered()).toBe(1)
    await owner.call(setCashOnly, { body: { cash_only: false } })
    expect(await offered()).toBeGreaterThan(1)
  })
})
