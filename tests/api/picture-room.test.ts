import { randomBytes } from 'node:crypto'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { uploadPhoto } from '../../src/contract/console/photos.ts'
import { readProduct, updateProduct } from '../../src/contract/console/products.ts'
import { updateProfile } from '../../src/contract/shop/profile.ts'
import { DAY } from '../../src/domain/time/zoned-time.ts'
import { jobHandlers } from '../../src/server/app/jobs.ts'
import { loadImage } from '../../src/server/platform/images/images.ts'
import { outcomeOf } from './support/client.ts'
import { addPicture, claim, OWN_ACCOUNTS, pictureForm } from './support/direct.ts'
import { buy, by } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { openShop, type Staff } from './support/shop.ts'

const FULL = 'NO_ROOM_FOR_PICTURES'

/** It is stored in about 26 kB, so two fit the room, and a third does not. */
const noise = () =>
  sharp(randomBytes(200 * 200 * 3), { raw: { width: 200, height: 200, channels: 3 } })
    .png()
    .toBuffer()
const server = useServer({ pictureBytes: 68_000 })

const upload = async (owner: Staff) => owner.upload(uploadPhoto, await noise())

async function thrice(send: () => Promise<Parameters<typeof outcomeOf>[0]>) {
  return [outcomeOf(await send()), outcomeOf(await send()), outcomeOf(await send())]
}

test('a store has no limit while it has the server to itself', async () => {
  const owner = await (await openShop(server)).staff()
  expect(await thrice(() => upload(owner))).toEqual(['ok', 'ok', 'ok'])
  await openShop(server)
  expect(outcomeOf(await upload(owner))).toBe(FULL)
})

test("beside another, its menu, its shoppers' profiles and their receipts each have a room of their own", async () => {
  const [shop, other] = [await openShop(server, OWN_ACCOUNTS), await openShop(server)]
  const owner = await shop.staff()
  const addReceipt = async () => {
    const purchase = await buy(shop, by('MT'))
    return addPicture(purchase.shopper, await claim(purchase, 0), await noise())
  }
  const addProfile = async (to = shop) =>
    (await to.guest()).send(updateProfile, await pictureForm(await noise()))
  for (const send of [addProfile, addReceipt, () => upload(owner)])
    expect(await thrice(send)).toEqual(['ok', 'ok', FULL])
  expect([await upload(await other.staff()), await addProfile(other)].map(outcomeOf)).toEqual(['ok', 'ok'])
})

test('a photo that nothing shows gives its room back after a day, and one on the menu stays', async () => {
  const [shop, other] = [await openShop(server), await openShop(server)]
  const owner = await shop.staff()
  const [shown, unused] = [await upload(owner), await upload(owner)].map((reply) => reply.json().data.hash)
  const params = { id: (await shop.product('Americano')).id }
  const { data } = await owner.call(readProduct, { params })
  await owner.call(updateProduct, { params, body: { ...data, photos: [shown] } })
  const shared = await noise()
  const hash = (await (await (await openShop(server)).staff()).upload(uploadPhoto, shared)).json().data.hash
  const keptAfter = async (ms: number) => {
    server.setTime(new Date(server.now + ms).toISOString())
    await (await other.staff()).upload(uploadPhoto, shared)
    await jobHandlers(server.services)['forget-expired']({})
    const pictures = [shown, unused, hash].map((each) => loadImage(server.services.db, each, 960))
    return (await Promise.all(pictures)).map(Boolean)
  }
  expect(await keptAfter(DAY / 2)).toEqual([true, true, true])
  expect(outcomeOf(await upload(owner))).toBe(FULL)
  expect(await keptAfter(DAY)).toEqual([true, false, true])
  expect(outcomeOf(await upload(await shop.staff()))).toBe('ok')
})
