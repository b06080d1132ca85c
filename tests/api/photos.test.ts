import { once } from 'node:events'
import { connect } from 'node:net'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type { LightMyRequestResponse } from 'fastify'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { customerLogin, getCustomer, type WireCustomer } from '../../src/contract/shop/auth.ts'
import { deleteAccount, deletePhoto, updateProfile } from '../../src/contract/shop/profile.ts'
import { MAX_PHOTO_BYTES } from '../../src/domain/limits.ts'
import { type Client, outcomeOf } from './support/client.ts'
import { BAYU, openShopWithMembers, signIn } from './support/members.ts'
import { useServer } from './support/server.ts'
import { openShop, PASSWORD } from './support/shop.ts'

const server = useServer()

const picture = (width = 64, height = 48) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } })
const newGuest = async () => (await openShop(server)).guest()

/** Every file claims to be a PNG. */
async function formOf(
  file: Buffer | string,
  name?: string,
): Promise<{ headers: Record<string, string>; body: Buffer }> {
  const form = new FormData()
  form.set('file', new Blob([new Uint8Array(Buffer.from(file))], { type: 'image/png' }), 'me.png')
  if (name !== undefined) form.set('name', name)
  const encoded = new Response(form)
  return { headers: Object.fromEntries(encoded.headers), body: Buffer.from(await encoded.arrayBuffer()) }
}

async function upload(
  shopper: Client,
  file: Buffer | string,
  name?: string,
): Promise<LightMyRequestResponse> {
  return shopper.send(updateProfile, await formOf(file, name))
}

async function addressAfterUpload(shopper: Client, file: Buffer): Promise<string> {
  return (await upload(shopper, file)).json<{ data: WireCustomer }>().data.photo_md ?? ''
}

const statusOf = async (address: string) => (await server.app.inject(address)).statusCode

test("a phone's sideways photo comes back upright, small and without its metadata", async () => {
  const photo = picture(1600, 1200)
    .withExif({ IFD0: { Artist: 'Rina' } })
    .withMetadata({ orientation: 6 })
  const address = await addressAfterUpload(await newGuest(), await photo.jpeg().toBuffer())
  expect(address).toMatch(/^\/img\/[0-9a-f]+-480\.webp$/)

  const served = await server.app.inject(address)
  const { format, width, height, exif } = await sharp(served.rawPayload).metadata()
  expect({ format, width, height, exif }).toEqual({ format: 'webp', width: 360, height: 480 })
  expect(served.headers['cache-control']).toContain('private')
})

test('a name comes with a photo or alone, and alone it leaves the photo be', async () => {
  const guest = await newGuest()
  const { data } = (await upload(guest, await picture().gif().toBuffer(), ' Déwi ')).json<{
    data: WireCustomer
  }>()
  expect(data).toMatchObject({ name: 'Déwi', photo_md: expect.any(String) })

  await guest.call(updateProfile, { body: { name: 'Dewi S.' } })
  expect((await guest.call(getCustomer, {})).data).toEqual({ ...data, name: 'Dewi S.' })
  expect((await guest.refusal(updateProfile, { body: { name: ' ' } })).tag).toBe('INVALID_REQUEST')
})

test('a file is judged by its content, and a refusal changes nothing', async () => {
  const guest = await newGuest()
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
  const cutShort = (await picture(800, 800).png().toBuffer()).subarray(0, 300)
  for (const file of [
    '',
    'plain text',
    'GIF89a and no more',
    svg,
    await picture().webp().toBuffer(),
    cutShort,
  ]) {
    expect(outcomeOf(await upload(guest, file, 'Changed'))).toBe('INVALID_PHOTO')
  }
  expect((await guest.call(getCustomer, {})).data).toMatchObject({ name: 'Sari Dewi', photo_md: null })
})

test('a photo may have 15 MB and no more, whether or not its length is declared', async () => {
  const guest = await newGuest()
  const jpeg = await picture().jpeg().toBuffer()
  const padded = (bytes: number) => Buffer.concat([jpeg], bytes)

  expect(outcomeOf(await upload(guest, padded(MAX_PHOTO_BYTES)))).toBe('ok')
  expect(outcomeOf(await upload(guest, padded(MAX_PHOTO_BYTES + 1)))).toBe('PHOTO_TOO_LARGE')
  const { headers, body } = await formOf(padded(MAX_PHOTO_BYTES + 1_000_000))
  for (const sent of [body, Readable.from([body])]) {
    expect(outcomeOf(await guest.send(updateProfile, { headers, body: sent }))).toBe('PHOTO_TOO_LARGE')
  }
})

test('more than 60 megapixels are refused from the header alone', async () => {
  const jpeg = await picture().jpeg().toBuffer()
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]))
  jpeg.writeUInt16BE(8000, frame + 5)
  jpeg.writeUInt16BE(8000, frame + 7)
  expect(outcomeOf(await upload(await newGuest(), jpeg))).toBe('PHOTO_TOO_LARGE')
})

test('a broken form is refused, and so is a form sent to any other call', async () => {
  const guest = await newGuest()
  const { headers, body } = await formOf(await picture().png().toBuffer())
  const noBoundary = { 'content-type': 'multipart/form-data' }

  expect(outcomeOf(await guest.send(updateProfile, { headers, body: body.subarray(0, -60) }))).toBe(
    'INVALID_REQUEST',
  )
  expect(outcomeOf(await guest.send(updateProfile, { headers: noBoundary, body }))).toBe('INVALID_REQUEST')
  expect((await guest.refusal(customerLogin, { headers, body })).message).toContain('application/json')
})

test('an upload that is refused half-way leaves its connection fit for the next call', async () => {
  const guest = await newGuest()
  const { port } = new URL(await server.app.listen({ port: 0, host: '127.0.0.1' }))
  const file = `--b\r\nContent-Disposition: form-data; name="file"; filename="me.png"\r\n\r\n${'x'.repeat(1e6)}\r\n`
  const twoFiles = `${file}${file}--b--\r\n`
  const post = (authorization = '') =>
    [
      `POST /api/en/${guest.area}/customer/update HTTP/1.1`,
      'Host: shop.example',
      `Authorization: ${authorization}`,
      'Content-Type: multipart/form-data; boundary=b',
      `Content-Length: ${twoFiles.length}`,
      '',
      twoFiles,
    ].join('\r\n')

  const socket = connect(Number(port), '127.0.0.1')
  await once(socket, 'connect')
  socket.write(post('Bearer ended') + post(guest.headers.authorization))
  socket.write('GET /healthz HTTP/1.1\r\nHost: shop.example\r\nConnection: close\r\n\r\n')
  expect((await text(socket)).match(/(?<=HTTP\/1\.1 )\d+/g)).toEqual(['401', '400', '200'])
})

test("replacing, removing or leaving deletes a picture, and never somebody else's copy of it", async () => {
  const shop = await openShopWithMembers(server)
  const [rina, bayu] = [await signIn(shop), await signIn(shop, BAYU)]
  const png = await picture().png().toBuffer()
  const his = await addressAfterUpload(bayu, png)

  for (const leave of [
    () => upload(rina, png),
    () => rina.call(deletePhoto, {}),
    () => rina.call(deleteAccount, { body: { password: PASSWORD } }),
  ]) {
    const hers = await addressAfterUpload(rina, png)
    expect(await statusOf(hers)).toBe(200)
    await leave()
    expect([await statusOf(hers), await statusOf(his)]).toEqual([404, 200])
  }
})
