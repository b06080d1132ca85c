import jsQR from 'jsqr'
import { toBuffer } from 'qrcode'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { listActivity } from '../../src/contract/console/activity.ts'
import {
  getOwnAccounts,
  getQrisTest,
  readQrisPicture,
  readQrisText,
  saveBankAccounts,
  saveQris,
  setUniqueRupiah,
} from '../../src/contract/console/own-accounts.ts'
import { listOwnOutlets } from '../../src/contract/console/outlets.ts'
import { getPaymentSwitches, setPaymentSwitch } from '../../src/contract/console/payment-methods.ts'
import { getSetup, setCashOnly } from '../../src/contract/console/settings.ts'
import { changeOwnPassword } from '../../src/contract/console/team.ts'
import { STICKER, stickerWith } from '../../src/domain/payments/own-qris.fixtures.ts'
import { qrisWithAmount } from '../../src/domain/payments/own-qris.ts'
import { ownAccountsAt } from '../../src/server/modules/payments/accounts/own-accounts.ts'
import { storeWithId } from '../../src/server/modules/stores/index.ts'
import { outcomeOf, refusalIn } from './support/client.ts'
import { useServer } from './support/server.ts'
import { named, openShop, PASSWORD, type Staff } from './support/shop.ts'
import { codeOf, glare, photoOf, stickerOf } from './support/sticker-photos.ts'

const server = useServer()
const password = PASSWORD
const OTHER = stickerWith('CONTOH', 'TIRUAN')
const BCA = { bank: 'BCA', number: '0123456789', holder: 'Ratna Uji' }

async function open(changes = {}) {
  const shop = await openShop(server, { products: [], combos: [], isSample: false, ...changes })
  const owner = await shop.staff()
  const outlets = (await owner.call(listOwnOutlets, {})).data
  return {
    shop,
    owner,
    dago: named(outlets, 'Dago').id,
    paidAt: async (name: string) =>
      ownAccountsAt(
        server.services.db,
        await storeWithId(server.services.db, shop.store.id),
        named(outlets, name).id,
      ),
    log: async () =>
      (await owner.call(listActivity, { query: {} })).data.map(({ deed }) => deed).toReversed(),
  }
}

const save = (owner: Staff, payload: string | null, outletId: number | null = null) =>
  owner.call(saveQris, { body: { outlet_id: outletId, payload, password } })

const saving = async (owner: Staff, accounts: (typeof BCA)[]) => ({
  body: { bank_accounts: accounts, version: (await owner.call(getOwnAccounts, {})).data.version, password },
})

describe('reading a QRIS', () => {
  const photo = async (shot = {}, text = STICKER, second?: string) =>
    photoOf(await stickerOf(text, second), shot)
  const jpeg = async (picture: ReturnType<typeof photo>) => (await picture).jpeg().toBuffer()

  test('pasted text gives the merchant for confirmation, and saves nothing', async () => {
    const { owner } = await open()
    const { data } = await owner.call(readQrisText, {
      body: { text: ` "${STICKER.replace(' ', '\r\n')}"\n` },
    })
    expect(data).toEqual({ payload: STICKER, name: 'TOKO CONTOH', city: 'JAKARTA', nmid: 'ID0000000000000' })
    expect((await owner.call(getOwnAccounts, {})).data.qris_codes).toEqual([])
    expect(await owner.refusal(readQrisText, { body: { text: 'https://toko.example' } })).toMatchObject({
      tag: 'INVALID_QRIS',
      message: expect.stringContaining('This is a link'),
      data: { fault: 'link' },
    })
  })

  test.each<[string, () => Promise<Buffer>]>([
    ['a download with a transparent background', () => toBuffer(STICKER, { color: { light: '#00000000' } })],
    [
      'small in 12 megapixels, turned by EXIF, beside a link',
      async () =>
        (await photo({ width: 4032, share: 0.13 }, STICKER, 'https://toko.example'))
          .withMetadata({ orientation: 6 })
          .jpeg()
          .toBuffer(),
    ],
    [
      'tilted, dim and sent by WhatsApp',
      async () =>
        (await photo({ width: 1280, degrees: 33, slant: 0.2 }))
          .linear(0.2, 10)
          .jpeg({ quality: 45 })
          .toBuffer(),
    ],
    [
      'soft and under glare',
      async () =>
        (await photo())
          .blur(2.5)
          .composite([glare(800, 0.85)])
          .jpeg()
          .toBuffer(),
    ],
  ])('a picture is read: %s', async (_, picture) => {
    const reply = await (await open()).owner.upload(readQrisPicture, await picture())
    expect(reply.json()).toMatchObject({ data: { payload: STICKER } })
  })

  test('a name beyond ASCII is read from a picture', async () => {
    const payload = stickerWith('5911TOKO CONTOH', '5907KAFÉ 咖啡')
    const reply = await (await open()).owner.upload(readQrisPicture, await codeOf(payload))
    expect(reply.json()).toMatchObject({ data: { payload, name: 'KAFÉ 咖啡' } })
  })

  test.each<[string, string, () => Promise<Buffer>]>([
    ['unreadable', 'blurred', async () => (await photo({ width: 640 })).blur(6).jpeg().toBuffer()],
    ['one_off', 'one-off', () => jpeg(photo({}, qrisWithAmount(STICKER, 5000)))],
    ['link', 'link', () => codeOf('https://toko.example/bayar', 200)],
  ])('a picture that is %s gets a message that says so', async (fault, word, picture) => {
    const refusal = refusalIn(await (await open()).owner.upload(readQrisPicture, await picture()))
    expect(refusal).toMatchObject({
      tag: 'INVALID_QRIS',
      message: expect.stringContaining(word),
      data: { fault },
    })
  })

  test('a file that is no picture, or only half of one, is refused', async () => {
    const { owner } = await open()
    for (const file of ['%PDF-1.7', (await codeOf(STICKER)).subarray(0, 900)])
      expect(outcomeOf(await owner.upload(readQrisPicture, file))).toBe('INVALID_PHOTO')
  })
})

describe('saving a QRIS', () => {
  test("an outlet's own code comes before the store's, and each change is logged with what it was", async () => {
    const { owner, dago, paidAt, log } = await open()
    const names = async () => [(await paidAt('Kemang')).qris?.name, (await paidAt('Dago')).qris?.name]
    await save(owner, STICKER)
    await save(owner, STICKER)
    await save(owner, OTHER, dago)
    expect(await names()).toEqual(['TOKO CONTOH', 'TOKO TIRUAN'])
    await save(owner, null, dago)
    await save(owner, OTHER)
    expect(await names()).toEqual(['TOKO TIRUAN', 'TOKO TIRUAN'])

    const first = 'TOKO CONTOH (JAKARTA, ID0000000000000, #2DE6)'
    const second = `TOKO TIRUAN (JAKARTA, ID0000000000000, #${OTHER.slice(-4)})`
    expect(await log()).toEqual([
      `Changed the QRIS of the store from none to ${first}`,
      `Changed the QRIS of Dago from none to ${second}`,
      `Changed the QRIS of Dago from ${second} to none`,
      `Changed the QRIS of the store from ${first} to ${second}`,
    ])
  })

  test("it is checked again, and is only for the store's own outlets, in rupiah", async () => {
    const { owner } = await open()
    const abroad = await open({ currency: 'SGD' })
    await expect(save(owner, STICKER.replace('CONTOH', 'TIRUAN'))).rejects.toThrow('damaged')
    await expect(save(owner, STICKER, abroad.dago)).rejects.toThrow('OUTLET_NOT_FOUND')
    await expect(save(abroad.owner, STICKER)).rejects.toThrow('sells in rupiah')
  })

  test('the test code pays the saved merchant a small amount', async () => {
    const { owner, dago } = await open({ qris: STICKER })
    const { amount, image } = (await owner.call(getQrisTest, { query: {} })).data
    const { data, info } = await sharp(Buffer.from(image.split(',')[1]!, 'base64'))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true })
    expect([amount, jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data]).toEqual([
      1000,
      qrisWithAmount(STICKER, 1000),
    ])
    expect((await owner.refusal(getQrisTest, { query: { outlet_id: dago } })).tag).toBe('NOT_FOUND')
  })

  test('a first way to be paid ends the simulated gateway, which the owner can bring back for good', async () => {
    const { owner } = await open()
    const gateway = async () => (await owner.call(getPaymentSwitches, {})).data.gateway
    expect(await gateway()).toBe('sandbox')
    await save(owner, STICKER)
    expect(await gateway()).toBeNull()
    await owner.call(setCashOnly, { body: { cash_only: false } })
    await owner.call(saveBankAccounts, await saving(owner, [BCA]))
    expect(await gateway()).toBe('sandbox')
  })
})

describe('bank accounts', () => {
  test('are kept in order with bare digits, and a retry changes and logs nothing more', async () => {
    const { owner, paidAt, log } = await open({ bankAccounts: [BCA] })
    const request = await saving(owner, [
      { bank: ' DANA ', number: '+62 812-3456-7890', holder: 'Ratna\nUji' },
      { ...BCA, number: '012.345 6789' },
    ])
    await owner.call(saveBankAccounts, request)
    await owner.call(saveBankAccounts, request)
    expect((await paidAt('Dago')).bankAccounts).toEqual([
      { ...BCA, bank: 'DANA', number: '081234567890' },
      BCA,
    ])
    expect(await log()).toEqual([
      'Changed the bank accounts from BCA 0123456789 (Ratna Uji) to DANA 081234567890 (Ratna Uji); BCA 0123456789 (Ratna Uji)',
    ])
    const stale = { body: { ...request.body, bank_accounts: [] } }
    expect((await owner.refusal(saveBankAccounts, stale)).tag).toBe('EDIT_CONFLICT')
  })

  test.each([
    [[{ ...BCA, number: '1.23E+14' }], 'must be 5 to 20 digits'],
    [[BCA, { ...BCA, bank: 'bca', number: '012 345 6789' }], 'is already in the list'],
    [Array.from({ length: 6 }, (_, index) => ({ ...BCA, number: `1000${index}` })), 'bank_accounts'],
  ])('a faulty list is refused (%#)', async (accounts, message) => {
    const { owner } = await open()
    expect((await owner.refusal(saveBankAccounts, await saving(owner, accounts))).message).toContain(message)
  })
})

test('a method that is switched off keeps what was saved, and no longer counts as a way to be paid', async () => {
  const { owner, paidAt } = await open({ qris: STICKER, bankAccounts: [BCA] })
  const counted = async () => (await owner.call(getSetup, {})).data.own_methods
  await owner.call(setUniqueRupiah, { body: { is_on: true } })
  expect(await counted()).toEqual(['MQ', 'MT'])
  expect(await paidAt('Kemang')).toMatchObject({
    qris: { payload: STICKER },
    bankAccounts: [BCA],
    uniqueRupiah: true,
  })
  for (const code of ['MQ', 'MT'] as const)
    await owner.call(setPaymentSwitch, { params: { code }, body: { is_on: false } })
  expect(await counted()).toEqual([])
  expect(await paidAt('Kemang')).toMatchObject({ qris: null, bankAccounts: [] })
  expect((await owner.call(getOwnAccounts, {})).data).toMatchObject({
    qris_codes: [{ payload: STICKER }],
    bank_accounts: [BCA],
  })
})

test('wrong passwords change nothing, and five of them in any forms stop even the right one for a while', async () => {
  const { owner, log } = await open()
  const { body: accounts } = await saving(owner, [BCA])
  const wrong = 'not my password'
  const tries = [
    [saveQris, { outlet_id: null, payload: STICKER, password: wrong }],
    [saveBankAccounts, { ...accounts, password: wrong }],
    [changeOwnPassword, { current: wrong, password: 'a new password' }],
  ] as const
  const outcomes = []
  for (const [call, body] of [...tries, ...tries]) outcomes.push((await owner.refusal(call, { body })).tag)
  expect(outcomes).toEqual([...Array.from({ length: 5 }, () => 'WRONG_PASSWORD'), 'TOO_MANY_REQUESTS'])
  await expect(save(owner, STICKER)).rejects.toThrow('TOO_MANY_REQUESTS')
  expect(await log()).toEqual([])

  await server.runJobsAfter(16)
  expect((await save(owner, STICKER)).data.qris_codes).toHaveLength(1)
})
