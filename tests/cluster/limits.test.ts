import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import sharp from 'sharp'
import { afterEach, beforeAll, expect, test } from 'vitest'
import { calculateOrder } from '../../src/contract/checkout.ts'
import { applyImport } from '../../src/contract/console/catalog-files.ts'
import { uploadPhoto } from '../../src/contract/console/photos.ts'
import type { Endpoint } from '../../src/contract/endpoint.ts'
import { workbook } from '../../src/server/modules/catalog-files/files.fixtures.ts'
import type { Client } from '../api/support/client.ts'
import type { Shop, Shopper, Staff } from '../api/support/shop.ts'
import { type Served, useCluster } from './support/cluster.ts'
import { openBakery } from './support/trade.ts'

const KB = 1024
const MB = 1024 * KB
const HEAP_MB = 160
const RESIDENT_MB = 512

const cluster = useCluster()
let server: Served
let shop: Shop
let guest: Shopper
let owner: Staff

beforeAll(async () => {
  server = await cluster.serve({ NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` })
  shop = await openBakery(cluster.sendTo(server), 100_000)
  ;[guest, owner] = [await shop.guest(), await shop.staff()]
})

/** Only Linux keeps the peak where another process can read it. */
function peakMegabytes(): number {
  if (process.platform !== 'linux') return 0
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]) / KB
}

async function assertStillServes(): Promise<void> {
  expect(server.stderr).toBe('')
  expect((await (await shop.guest()).order([await shop.line('Bread')])).total_amount).toBe(10_000)
  expect(peakMegabytes()).toBeLessThan(RESIDENT_MB)
}
afterEach(assertStillServes)

const JSON_BODY = { 'content-type': 'application/json' }
const FORM = { 'content-type': 'multipart/form-data; boundary=edge' }
const FILE_PART = '--edge\r\ncontent-disposition: form-data; name="file"; filename="file"\r\n\r\n'
const FIELD_PART = '--edge\r\ncontent-disposition: form-data; name="choices"\r\n\r\n'

/** The reason for the refusal. Without `isWhole` the body is never finished, so the answer cannot wait for it. */
async function refusal(
  from: Client,
  { path }: Endpoint,
  headers: object,
  parts: (string | Buffer)[],
  isWhole = false,
) {
  const url = `${server.origin}/api/en/${from.area}${path}?url_id=kemang`
  const call = request(url, {
    method: 'POST',
    agent: false,
    headers: { ...from.headers, connection: 'keep-alive', ...headers },
    signal: AbortSignal.timeout(60_000),
  })
  call.on('error', () => {}).flushHeaders()
  for (const part of parts) call.write(part)
  if (isWhole) call.end()
  const [response] = await once(call, 'response')
  const { error } = (await json(response)) as { error?: { message: string } }
  call.destroy()
  return error?.message
}

const upload = (endpoint: Endpoint, file: string | Buffer) =>
  refusal(owner, endpoint, FORM, [FILE_PART, file, '\r\n--edge--\r\n'], true)

test('a JSON body is refused past 256 kB without waiting for the rest, and past 16 levels', async () => {
  const send = (parts: string[], headers = {}, isWhole = false) =>
    refusal(guest, calculateOrder, { ...JSON_BODY, ...headers }, parts, isWhole)
  expect(await send([' '.repeat(256 * KB + 1)])).toContain('256 kB')
  expect(await send([], { 'content-length': 10_000 * MB })).toContain('256 kB')
  for (const levels of [17, 128 * KB])
    expect(await send(['['.repeat(levels), ']'.repeat(levels)], {}, true)).toContain('16 levels')
})

test('a cart is refused past 200 lines, and a line past 9,999', async () => {
  const bread = await shop.line('Bread')
  const lines = (length: number) => Array.from({ length }, (_, index) => ({ ...bread, note: String(index) }))
  const faults = async (items: object[]) =>
    JSON.stringify(await guest.refusal(calculateOrder, { query: { url_id: 'kemang' }, body: { items } }))
  for (const length of [201, 3000]) expect(await faults(lines(length))).toMatch(/items.*200/)
  for (const qty of [10_000, 1e300]) expect(await faults([{ ...bread, qty }])).toMatch(/qty.*9,?999/)
  expect((await guest.checkout(lines(200))).body.total).toBe(2_000_000)
  expect((await guest.checkout([{ ...bread, qty: 9999 }])).body.total).toBe(99_990_000)
})

test.each([
  ['a photo', 15, uploadPhoto],
  ['an import', 20, applyImport],
])('%s is refused past %i MB without waiting for the rest', async (_what, megabytes, endpoint) => {
  const reason = `${megabytes} MB`
  const excess = Buffer.alloc((megabytes + 3) * MB, 'a')
  expect(await refusal(owner, endpoint, { ...FORM, 'content-length': 10_000 * MB }, [])).toContain(reason)
  for (const start of [FILE_PART, FIELD_PART, ''])
    expect(await refusal(owner, endpoint, FORM, [start, excess])).toContain(reason)
  expect(await upload(endpoint, excess.subarray(0, megabytes * MB + 1))).toContain(reason)
})

test('a photo is refused past 60 megapixels, by its header alone', async () => {
  const jpeg = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer()
  const size = jpeg.indexOf(Buffer.from('ffc0', 'hex')) + 5
  for (const side of [7746, 65_000]) {
    jpeg.writeUInt16BE(side, size)
    jpeg.writeUInt16BE(side, size + 2)
    expect(await upload(uploadPhoto, jpeg)).toContain('60 megapixels')
  }
})

test.each([
  ['100,001 rows', 'Name,Price\n', 'a,1\n', 100_001, '100,000 rows'],
  ['five million rows', 'Name,Price\n', 'a,1\n', 5_000_000, '100,000 rows'],
  ['too many wide rows', 'Name,Price\n', `a,1${','.repeat(170)}\n`, 110_000, '100,000 rows'],
  ['one endless row', 'Name,Price\n', 'a,', 10_000_000, '2,000 columns'],
])('a CSV of %s is refused', async (_what, headings, piece, times, reason) => {
  expect(await upload(applyImport, headings + piece.repeat(times))).toContain(reason)
})

test('a workbook is refused past 100,000 rows, and past 20 MB unzipped whatever size it declares', async () => {
  const row = '<row><c><v>1</v></c></row>'
  expect(await upload(applyImport, workbook({ Menu: row.repeat(101_000) }))).toContain('100,000 rows')

  const bomb = workbook({ Menu: ' '.repeat(40 * MB) })
  expect(await upload(applyImport, bomb)).toContain('once unzipped')
  // Where the local header and the directory each give the last part's size.
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x03\x04') + 22)
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24)
  expect(await upload(applyImport, bomb)).toContain('once unzipped')
})
