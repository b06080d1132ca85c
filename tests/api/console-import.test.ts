import { readFileSync } from 'node:fs'
import { read } from '@e965/xlsx'
import fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import {
  applyImport,
  exportCatalog,
  exportCatalogWorkbook,
  previewImport,
  UNDECIDED,
} from '../../src/contract/console/catalog-files.ts'
import { MAX_SHEET_BYTES } from '../../src/domain/limits.ts'
import { CAFE } from './support/cafe.ts'
import { refusalIn } from './support/client.ts'
import { AT_EACH, AT_KEMANG, EMPTY, openForImport } from './support/importing.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'

const server = useServer()
afterEach(() => assertInvariants(server))

const sample = (name: string) => readFileSync(`tests/fixtures/catalog-files/${name}`)

const open = (changes?: Parameters<typeof openForImport>[1]) => openForImport(server, changes)

const withoutIds = (csv: string) => csv.replace(/,p\d+-\w+,v\d+-\w+,\S+/g, '')

test.each([
  'moka.csv',
  'loyverse.csv',
  'majoo.xlsx',
  'semicolons.csv',
  'square.csv',
  'shopify.csv',
  'woocommerce.csv',
  'price-per-column.csv',
  'sheet-per-category.xlsx',
])('a preview of %s changes nothing, and neither does a second import', async (name) => {
  const { preview, apply, exported, menu } = await open({
    ...EMPTY,
    currency: /^(sq|shopify|w)/.test(name) ? 'USD' : 'IDR',
  })
  const asked = (await preview(sample(name))).places.filter(({ outlet }) => outlet === UNDECIDED)
  const choices = { places: asked.map(({ place }) => ({ place, outlet: 'kemang' })) }
  const { counts } = await preview(sample(name), choices)
  expect(await menu()).toEqual([])
  expect(await apply(sample(name), choices)).toMatchObject({
    applied: true,
    counts: { ...counts, errors: 0 },
  })
  expect(await menu()).not.toEqual([])
  const first = await exported()
  expect((await apply(sample(name), choices)).counts).toEqual({
    new: 0,
    changed: 0,
    unchanged: counts.new,
    errors: 0,
  })
  expect(await exported()).toBe(first)
})

test('an export comes back unchanged, and rebuilds the products in another store', async () => {
  const odd = {
    name: '=SUM(A1)',
    description: '-\n<b>2 < 3</b>; "x"',
    brand: '@home',
    group: 'A > B\\',
    taxable: false,
    variants: [
      { name: '-', price: 5000, sku: '007' },
      { name: '+1', price: 6000, isDefault: true },
    ],
  }
  const twin = { name: 'Total', variants: [{ price: 7000 }] }
  const from = await open({
    groups: [...CAFE.groups, { name: odd.group }],
    products: [...CAFE.products, odd, twin],
  })
  const csv = await from.exported()
  expect(csv).toContain("'=SUM(A1)")
  expect(await from.apply(csv)).toMatchObject({ counts: { new: 0, changed: 0, unchanged: 11 }, findings: [] })

  const to = await open(EMPTY)
  await to.apply(csv)
  expect(withoutIds(await to.exported())).toBe(withoutIds(csv))
  expect(await to.menu('dago')).toEqual(await from.menu('dago'))
  expect(await to.shop.product('=SUM(A1)')).toMatchObject({
    description: odd.description,
    klasifikasi: odd.group,
  })
})

test('any text survives an export and an import', async () => {
  const piece = fc.constantFrom(
    '=',
    '+',
    '-',
    '@',
    "'",
    '"',
    ',',
    ';',
    ' ',
    '\t',
    '\n',
    '>',
    '\\',
    'é',
    '茶',
    '😀',
    '<p>',
    '&amp;',
    'n/a',
    '1.000',
    'Total',
    'Habis',
    '007',
    '_x0041_',
    'a',
  )
  const text = fc
    .array(piece, { minLength: 1, maxLength: 4 })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean)
  const products = fc
    .sample(fc.tuple(text, text, text, text), { seed: 31, numRuns: 150 })
    .map(([name, description, variant, sku]) => ({
      name,
      description,
      variants: [{ name: variant, sku, price: 1000 }],
    }))
  const { owner, preview, exported } = await open({ ...EMPTY, products })
  for (const file of [await exported(), (await owner.send(exportCatalogWorkbook, {})).rawPayload])
    expect(await preview(file)).toMatchObject({ products: [], findings: [], counts: { unchanged: 150 } })
})

test('a workbook holds codes as text and prices as numbers, and rebuilds the products in another store', async () => {
  const skus = ['001', '8991002101234', '1E5', '=1+1']
  const products = skus.map((sku) => ({ name: `Kue ${sku}`, variants: [{ sku, price: 50, stock: 3 }] }))
  const from = await open({ ...EMPTY, products })
  const { rawPayload, headers } = await from.owner.send(exportCatalogWorkbook, {})
  expect(headers['content-disposition']).toContain(`${from.shop.store.urlId}-products.xlsx`)
  const sheet = read(rawPayload, { cellNF: true }).Sheets.Products
  expect(skus.map((_, at) => sheet[`C${at + 2}`])).toMatchObject(skus.map((v) => ({ t: 's', z: '@', v })))
  expect(sheet.D2).toMatchObject({ t: 'n', v: 50 })

  const to = await open(EMPTY)
  await to.apply(rawPayload)
  expect(withoutIds(await to.exported())).toBe(withoutIds(await from.exported()))
  expect(await from.preview((await from.exported()).replace(',50,', ',19,'))).toMatchObject({
    asks_thousands: true,
    counts: { errors: 1 },
  })
})

test("a simple list of prices leaves the outlets' own, unless the merchant says otherwise", async () => {
  const { shop, apply } = await open({
    ...EMPTY,
    outlets: ['kemang', 'dago', 'bandara'].map((urlId) => ({ urlId, name: urlId })),
  })
  const prices = async (name: string) =>
    Promise.all(
      ['bandara', 'dago', 'kemang'].map(async (outlet) => (await shop.product(name, outlet)).sell_price),
    )
  await apply('Nama,Harga,Harga bandara\nTeh,5000,9000\nKopi,8000,')
  const list = 'Nama,Harga\nTeh,6000\nKopi,9000'
  expect(await apply(list)).toMatchObject({
    keeps_own_prices: true,
    messages: ['Row 2: the outlet\'s own price stays at "bandara".'],
  })
  expect([await prices('Teh'), await prices('Kopi')]).toEqual([
    [9000, 6000, 6000],
    [9000, 9000, 9000],
  ])
  expect((await apply(list)).counts.changed).toBe(0)
  await apply(list, { replace_own_prices: true })
  expect(await prices('Teh')).toEqual([6000, 6000, 6000])
})

test('rows that differ only in having a category stay two products when imported again', async () => {
  const { apply, menu } = await open(EMPTY)
  const file = 'Nama,Kategori,Harga\nSusu,Minuman,9000\nSusu,,8000'
  await apply(file)
  expect((await apply(file)).counts).toMatchObject({ unchanged: 2, errors: 0 })
  expect(await menu()).toEqual(['Susu', 'Susu'])
})

test('what a sheet calls sold out arrives so, and a later one puts it back on sale', async () => {
  const { apply, exported, menu } = await open(EMPTY)
  const soldOut = async () => (await exported()).match(/^[\w ]+(?=,,,\d+,,,Yes)/gm)
  await apply(sample('blocks-and-status.csv'))
  expect([await menu(), await soldOut()]).toEqual([
    ['Es Jeruk', 'Es Cincau', 'Soto Ayam', 'Rawon'],
    ['Es Cincau'],
  ])
  await apply('Nama,Status\nEs Cincau,Tersedia\nRawon,Habis')
  expect(await soldOut()).toEqual(['Rawon'])
})

test('an edited export renames, reprices and withdraws, and leaves add-ons and combos alone', async () => {
  const { shop, apply, exported, menu } = await open()
  const { id } = await shop.product('Kopi Susu')
  const edited = (await exported())
    .replaceAll('Kopi Susu', 'Kopi Aren')
    .replace('20000,25000', '21000,')
    .replace('Croissant,,,18500,,5,,18500,,5', 'Croissant,,,18500,,,,,,')
  expect((await apply(edited)).counts).toMatchObject({ new: 0, changed: 2 })
  expect(await shop.product('Kopi Aren')).toMatchObject({
    id,
    sell_price: 21_000,
    market_price: 0,
    count_sold_item: 1290,
    addons: [{ name: 'Jelly' }],
  })
  expect(await shop.product('Kopi Aren', 'dago')).toMatchObject({ sell_price: 22_000 })
  expect(await shop.product('Croissant')).toMatchObject({ track_inventory: 0 })
  expect(await menu('dago')).not.toContain('Croissant')
  const order = await (
    await shop.guest()
  ).order([await shop.comboLine('Breakfast', ['Americano', 'Croissant'])])
  expect(order.id).toBeGreaterThan(0)
})

test('a sheet changes only what it says, where the product is sold', async () => {
  const { shop, apply, menu } = await open()
  const { products } = await apply('Nama,Harga,Kategori\ndago mug,65000,\nAmericano,15000,')
  expect(products.map(({ changes }) => changes)).toEqual([
    [
      { field: 'name', variant: '', outlet: '', before: 'Dago Mug', after: 'dago mug' },
      { field: 'price', variant: '', outlet: 'Dago', before: 60_000, after: 65_000 },
    ],
  ])
  expect(await menu()).not.toContain('dago mug')
  expect(await shop.product('Americano')).toMatchObject({ klasifikasi: 'Coffee', is_featured: 1 })
  expect((await apply('Nama,Harga\nKopi Susu,1000')).messages).toEqual([
    expect.stringContaining('several variants'),
  ])
})

test("a sheet's headings put its products in the store's categories, or in new ones", async () => {
  const { shop, apply, exported } = await open()
  const file = 'Nama,Harga\nBAKERY,\nDonat,12000\nGORENGAN,\nBakwan,3000'
  await apply(file)
  expect(await shop.product('Donat')).toMatchObject({ klasifikasi: 'Bakery' })
  expect(await shop.product('Bakwan')).toMatchObject({ klasifikasi: 'GORENGAN' })
  const before = await exported()
  await apply(file)
  expect(await exported()).toBe(before)
})

test('one bad row stops them all, and is named in either language', async () => {
  const { owner, apply, exported } = await open()
  const before = await exported()
  owner.locale = 'id'
  expect(await apply('Nama;Harga\nAmericano;19.000\nBaru;5.000\nTeh;murah')).toMatchObject({
    applied: false,
    findings: [
      { severity: 'error', row: 4, column: 'Harga', message: 'Baris 4, kolom "Harga": "murah" bukan angka.' },
    ],
  })
  expect(await exported()).toBe(before)
})

test('a count never goes under what orders hold, and those orders can still be finished', async () => {
  const { shop, owner, apply } = await open()
  const order = await (
    await shop.guest()
  ).order([await shop.line('Croissant', { qty: 3 }), await shop.line('Last Slice')])
  const file = 'Nama,Stok\nCroissant,1\nLast Slice,unlimited\nAmericano,8'
  expect((await apply(file, AT_KEMANG)).messages).toEqual([
    expect.stringContaining('Row 2: open orders hold 3 at Kemang'),
  ])
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 3, held: 3 })
  expect(await shop.stockOf('Croissant', 'dago')).toEqual({ stock: 5, held: 0 })
  expect(await shop.stockOf('Americano')).toEqual({ stock: 8, held: 0 })
  expect((await apply(file, AT_KEMANG)).counts.changed).toBe(0)
  await owner.move(order, 'accept', 'ready')
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 0, held: 0 })
})

test('what is free comes in unpublished and stays so, but what the merchant gives away stays on sale', async () => {
  const { apply, menu } = await open({
    ...EMPTY,
    products: [
      { name: 'Sambal', variants: [{ price: 0 }] },
      { name: 'Teh', variants: [{ price: 5000 }] },
    ],
  })
  const file = 'Nama,Harga,Aktif\nAir,0,Ya\nSambal,0,Ya\nTeh,0,Ya'
  expect((await apply(file)).messages).toEqual([
    expect.stringContaining('"Air" has a price of zero'),
    expect.stringContaining('"Teh"'),
  ])
  expect((await apply(file)).counts.unchanged).toBe(3)
  expect(await menu()).toEqual(['Sambal'])
})

test("the file's outlets are matched by name, or by the merchant", async () => {
  const { shop, preview, apply, menu } = await open({ ...EMPTY, currency: 'USD' })
  expect((await preview(sample('square.csv'))).messages).toEqual([
    expect.stringContaining('no outlet "North"'),
    expect.stringContaining('no outlet "South"'),
  ])
  await apply(sample('square.csv'), {
    places: [
      { place: 'North', outlet: 'kemang' },
      { place: 'South', outlet: 'dago' },
    ],
  })
  expect(await shop.stockOf('Crème Brûlée')).toEqual({ stock: 4, held: 0 })
  expect(await menu('dago')).toEqual(['Lemonade'])

  await apply('Outlet,Name,Price\nKemang,Tea,2\nDAGO,Tea,3')
  expect([(await shop.product('Tea')).sell_price, (await shop.product('Tea', 'dago')).sell_price]).toEqual([
    2, 3,
  ])
  expect((await apply('Name,Price [A],Price [B]\nPie,2,3')).messages).toEqual([
    expect.stringContaining('Choose which is which'),
  ])
})

test('stock that names none of several outlets is not imported until the merchant says whose it is', async () => {
  const { shop, apply, menu } = await open(EMPTY)
  const stocks = (name: string) =>
    Promise.all(['kemang', 'dago'].map(async (outlet) => (await shop.stockOf(name, outlet)).stock))
  for (const [heading, place] of [
    ['Stok', ''],
    ['Stok [Gudang]', 'Gudang'],
  ]) {
    expect(await apply(`Nama,Harga,${heading}\nRoti,9000,10`)).toMatchObject({
      applied: false,
      places: expect.arrayContaining([{ place, outlet: UNDECIDED }]),
      messages: [expect.stringContaining('which of your outlets has its stock')],
    })
  }
  await apply('Nama,Harga,Stok\nRoti,9000,10', AT_KEMANG)
  expect([await shop.stockOf('Roti'), await menu('dago')]).toEqual([{ stock: 10, held: 0 }, []])
  await apply('Nama,Harga,Stok\nDonat,5000,10', AT_EACH)
  await apply('Nama,Harga,Stock Kemang,Stok Dago\nBolu,7000,6,4')
  expect([await stocks('Donat'), await stocks('Bolu')]).toEqual([
    [10, 10],
    [6, 4],
  ])

  const sole = await open({ ...EMPTY, outlets: [{ urlId: 'kemang', name: 'Kemang' }] })
  await sole.apply('Nama,Harga,Stok\nRoti,9000,10')
  expect(await sole.shop.stockOf('Roti')).toEqual({ stock: 10, held: 0 })
})

test("another store's ids and outlets mean nothing here", async () => {
  const [theirs, ours] = [await open(), await open(EMPTY)]
  const csv = await theirs.exported()
  expect((await ours.apply(csv.replace('Americano', 'Taken'))).counts).toMatchObject({ new: 9, changed: 0 })
  expect(await theirs.exported()).toBe(csv)
  expect(
    (await ours.apply('Nama,Harga\nTeh,5000', { places: [{ place: '', outlet: 'elsewhere' }] })).applied,
  ).toBe(false)
})

test('an import is refused when a colleague has changed what its preview showed', async () => {
  const { owner, preview, apply } = await open()
  const file = 'Nama,Harga\nAmericano,17000'
  const { version } = await preview(file)
  await apply('Nama,Harga\nAmericano,16000')
  expect(refusalIn(await owner.upload(applyImport, file, { version })).tag).toBe('EDIT_CONFLICT')
})

test('a long import reports its progress, is logged, and counts once when sent twice', async () => {
  const { shop, owner } = await open(EMPTY)
  const file = `Nama,Harga,Stok\n${Array.from({ length: 1200 }, (_, index) => `Barang ${index},5000,1`).join('\n')}`
  Object.assign(owner.headers, { accept: 'text/event-stream', 'accept-encoding': 'br, gzip' })
  const send = () => owner.upload(applyImport, file, { choices: JSON.stringify(AT_EACH) })
  const replies = await Promise.all([send(), send()])
  const events = replies
    .flatMap(({ body }) => body.trim().split('\n\n'))
    .map((line) => JSON.parse(line.slice('data:'.length)))
  expect(new Set(events.flatMap(({ stage }) => stage ?? []))).toEqual(
    new Set(['reading', 'checking', 'comparing', 'saving', 'listing']),
  )
  expect(new Set(events.flatMap(({ data }) => data?.counts.new ?? []))).toEqual(new Set([0, 1200]))
  expect(
    await server.query(
      "select deed->>'en' as deed from activity where store_id = $1 and deed->>'en' like 'Imported%'",
      [shop.store.id],
    ),
  ).toEqual([{ deed: 'Imported products from a file: 1200 new, 0 changed' }])
})

test('outlet staff, an oversized file and malformed choices are refused', async () => {
  const { shop, owner } = await open()
  const cashier = await shop.staff('kemang')
  for (const endpoint of [previewImport, applyImport])
    expect(refusalIn(await cashier.upload(endpoint, 'a')).tag).toBe('OWNER_ONLY')
  expect((await cashier.refusal(exportCatalog)).tag).toBe('OWNER_ONLY')
  expect(refusalIn(await owner.upload(previewImport, Buffer.alloc(MAX_SHEET_BYTES + 1))).message).toContain(
    'larger than 20 MB',
  )
  for (const choices of ['{', '[1', 'null', '{"columns":[{"column":"a","field":"b"}]}']) {
    expect(refusalIn(await owner.upload(previewImport, 'a', { choices })).tag).toBe('INVALID_REQUEST')
  }
  expect((await owner.refusal(previewImport, { body: { file: 'a' } })).tag).toBe('INVALID_REQUEST')
})
