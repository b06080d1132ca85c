import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { afterEach, describe, expect, test } from 'vitest'
import { applyImport } from '../../src/contract/console/catalog-files.ts'
import { undoImport } from '../../src/contract/console/imports.ts'
import { deleteProduct, readProduct, updateProduct } from '../../src/contract/console/products.ts'
import { refusalIn } from './support/client.ts'
import { AT_EACH, AT_KEMANG, EMPTY, openForImport } from './support/importing.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'

const server = useServer()
afterEach(() => assertInvariants(server))

type Row = Record<string, string>
type Opened = Awaited<ReturnType<typeof openForImport>>

const open = (changes?: Parameters<typeof openForImport>[1]) => openForImport(server, changes)
const rowsOf = (csv: string) => parse<Row>(csv, { bom: true, columns: true })
const csvOf = (rows: Row[]) => stringify(rows, { header: true })
const edit = (csv: string, name: string, cells: Row) =>
  csvOf(rowsOf(csv).map((row) => (row['Product name'] === name ? Object.assign(row, cells) : row)))
/** As release 0.1.0 exported it. */
const unstamped = (csv: string) => stringify(parse(csv, { bom: true }).map((cells) => cells.slice(0, -1)))
const summary = (csv: string) =>
  rowsOf(csv).map((row) => [row['Product name'], row.Category, row['Price [kemang]']].join(' | '))

async function sell({ shop, owner }: Opened, name: string, qty: number) {
  await owner.move(await (await shop.guest()).order([await shop.line(name, { qty })]), 'accept', 'ready')
}

async function idOf({ exported }: Opened, name: string) {
  const row = rowsOf(await exported()).find((each) => each['Product name'] === name)
  return { id: parseInt(row!['Etalase product ID'].slice(1)) }
}

async function editInConsole(store: Opened, name: string, changes: object) {
  const params = await idOf(store, name)
  const { data } = await store.owner.call(readProduct, { params })
  await store.owner.call(updateProduct, { params, body: { ...data, ...changes } })
}

describe('different products stay different', () => {
  test.each([
    ['1', '2'],
    ['BRG-001', 'BRG-002'],
    ['A', 'B'],
  ])('when two sheets both number their rows %s, %s', async (one, two) => {
    const { apply, exported } = await open(EMPTY)
    const food = `Kode,Nama,Harga\n${one},Nasi Goreng,20000\n${two},Kopi,8000`
    await apply(food)
    const second = await apply(`Kode,Nama,Harga\n${one},Es Teh,5000\n${two},Kopi Susu,12000`)
    expect(second.counts).toMatchObject({ new: 2, changed: 0 })
    expect((await apply(food.replace('20000', '21000'))).counts).toMatchObject({ new: 0, changed: 1 })
    expect(summary(await exported())).toEqual([
      'Nasi Goreng |  | 21000',
      'Kopi |  | 8000',
      'Es Teh |  | 5000',
      'Kopi Susu |  | 12000',
    ])
  })

  test('when they share a name and a number in another category, and a row must then say which it means', async () => {
    const { apply, exported } = await open(EMPTY)
    await apply('Kode,Nama,Kategori,Harga\n1,Keju,Martabak,40000')
    const { messages } = await apply('Kode,Nama,Kategori,Harga\n1,Keju,Roti Bakar,15000')
    expect(messages).toEqual([expect.stringContaining('already has "Keju" in "Martabak"')])
    expect((await apply('Nama,Harga\nKeju,1000')).messages).toEqual([
      expect.stringContaining('several products'),
    ])
    await apply('Nama,Kategori,Harga\nKeju,Roti Bakar,16000')
    expect(summary(await exported())).toEqual(['Keju | Martabak | 40000', 'Keju | Roti Bakar | 16000'])
  })

  test('and so do variants that share a number', async () => {
    const { apply, exported } = await open(EMPTY)
    await apply('Kode,Nama,Varian,Harga\n1,Teh,Kecil,4000\n2,Teh,Besar,6000')
    await apply('Kode,Nama,Varian,Harga\n1,Teh,Jumbo,9000')
    expect(rowsOf(await exported()).map((row) => row.Variant)).toEqual(['Kecil', 'Besar', 'Jumbo'])
  })

  test('while the same sheet may correct a name or a category, but not give a number to something else', async () => {
    const { apply, exported } = await open(EMPTY)
    const names = ['Teh', 'Kopi', 'Susu', 'Jeruk', 'Amerikano', 'Donat', 'Nasi Goreng']
    const sheet = `Kode,Nama,Kategori,Harga\n${names.map((name, index) => `${index + 1},${name},Menu,5000`).join('\n')}`
    await apply(sheet)
    const corrected = sheet
      .replace('Amerikano', 'Americano')
      .replace('Donat,Menu', 'Donat,Kue')
      .replace('Goreng', 'Uduk')
    expect((await apply(corrected)).counts).toMatchObject({ new: 1, changed: 2 })
    expect(summary(await exported()).slice(4)).toEqual([
      'Americano | Menu | 5000',
      'Nasi Goreng | Menu | 5000',
      'Nasi Uduk | Menu | 5000',
      'Donat | Kue | 5000',
    ])
  })

  test('while a barcode follows its product to another name and category', async () => {
    const { apply, exported } = await open(EMPTY)
    await apply('SKU,Nama,Kategori,Harga\n8991002101234,Kopi Bubuk,Kopi,5000')
    await apply('SKU,Nama,Kategori,Harga\n8991002101234,Robusta 100 g,Oleh-oleh,6000')
    expect(summary(await exported())).toEqual(['Robusta 100 g | Oleh-oleh | 6000'])
  })
})

describe('an export changes only the cells that were edited', () => {
  test('after a sale', async () => {
    const store = await open()
    const csv = await store.exported()
    await sell(store, 'Croissant', 2)
    const report = await store.apply(edit(csv, 'Croissant', { 'Price [kemang]': '19.000' }))
    expect(report.findings).toEqual([])
    expect(report.products.flatMap(({ changes }) => changes)).toEqual([
      { field: 'price', variant: '', outlet: 'Kemang', before: 18_500, after: 19_000 },
    ])
    expect(await store.shop.stockOf('Croissant')).toEqual({ stock: 3, held: 0 })
  })

  test('after every other cell has changed in the store, in whatever order its rows and columns are', async () => {
    const store = await open()
    const old = await store.exported()
    const cells = {
      'Product name': 'Latte',
      SKU: 'L',
      'Price [kemang]': '1000',
      'Market price [kemang]': '2000',
      'Stock [kemang]': '77',
      'Sold out [kemang]': 'Yes',
      'Price [dago]': '',
      Category: 'Baru',
      Brand: 'Kami',
      Description: 'Enak',
      Published: 'No',
      Specials: 'preorder',
      'Minimum order': '2',
      'Maximum order': '9',
      Taxable: 'No',
      'Service charged': 'No',
      'Weight (g)': '123',
    }
    await store.apply(edit(edit(old, 'Kopi Susu', cells), 'Dago Mug', { 'Price [kemang]': '5000' }))
    const changed = await store.exported()
    expect(rowsOf(changed)).toContainEqual(expect.objectContaining(cells))

    const turned = rowsOf(old).map((row) => Object.fromEntries(Object.entries(row).toReversed()))
    for (const file of [old, csvOf(turned.toReversed()), csvOf(rowsOf(old).filter((row) => !row.Published))])
      expect(await store.apply(file)).toMatchObject({
        counts: { new: 0, changed: 0, errors: 0 },
        findings: [],
      })
    expect(await store.exported()).toBe(changed)
  })

  test('when a price is replaced throughout the file, and restocks nothing when the stamps are damaged', async () => {
    const store = await open()
    const csv = await store.exported()
    await sell(store, 'Croissant', 2)
    await store.apply(csv.replaceAll('18500', '19000'))
    expect(await store.shop.product('Croissant')).toMatchObject({ sell_price: 19_000 })
    expect((await store.apply(csv.replaceAll('::', ':'))).messages).toContainEqual(
      expect.stringContaining('no stamp'),
    )
    expect((await store.shop.stockOf('Croissant')).stock).toBe(3)
  })

  test('and does not bring back what was deleted', async () => {
    const store = await open({ combos: [] })
    const csv = await store.exported()
    await store.owner.call(deleteProduct, { params: await idOf(store, 'Croissant') })
    expect(await store.apply(csv)).toMatchObject({
      counts: { new: 0, changed: 0 },
      messages: [expect.stringContaining('deleted after the export')],
    })
  })

  test('and an edited count is taken once, until the next export', async () => {
    const store = await open()
    const restocked = edit(await store.exported(), 'Croissant', { 'Stock [kemang]': '7' })
    await store.apply(restocked)
    await sell(store, 'Croissant', 2)
    expect((await store.apply(restocked)).messages).toEqual([expect.stringContaining('already set')])
    expect((await store.shop.stockOf('Croissant')).stock).toBe(5)
    await store.apply(edit(await store.exported(), 'Croissant', { 'Stock [kemang]': '7' }))
    expect((await store.shop.stockOf('Croissant')).stock).toBe(7)
  })

  test('though a spreadsheet has retyped its codes and sizes', async () => {
    const saved = { '00123': '123', '8991002101234': '8.991E+12', '1E5': '1.00E+05' }
    const store = await open({
      ...EMPTY,
      products: Object.keys(saved).map((sku) => ({
        name: `Kue ${sku}`,
        variants: [{ name: '1/2', sku, price: 5000 }],
      })),
    })
    const retyped = Object.entries(saved).reduce(
      (csv, [sku, SKU]) => edit(csv, `Kue ${sku}`, { SKU, Variant: '02-Jan' }),
      edit(await store.exported(), 'Kue 1E5', { 'Price [kemang]': '6000' }),
    )
    for (const file of [retyped, unstamped(retyped)]) {
      const { products } = await store.preview(file)
      expect(products.flatMap(({ changes }) => changes)).toMatchObject([{ field: 'price', after: 6000 }])
    }
    await store.apply(edit(await store.exported(), 'Kue 00123', { SKU: '00124' }))
    await store.apply(retyped)
    expect(rowsOf(await store.exported()).map(({ SKU }) => SKU)).toEqual(['00124', '8991002101234', '1E5'])
  })

  test('though a stored name cannot be seen', async () => {
    const store = await open({ ...EMPTY, products: [{ name: '\u200B', variants: [{ price: 5000 }] }] })
    const csv = await store.exported()
    for (const file of [csv, unstamped(csv)])
      expect((await store.apply(file)).counts).toEqual({ new: 0, changed: 0, unchanged: 1, errors: 0 })
  })
})

test('an export without stamps takes a new count, but none that the stock has had before', async () => {
  const store = await open()
  const csv = unstamped(await store.exported())
  await sell(store, 'Croissant', 2)
  await store.apply('Nama,Stok\nAmericano,8', AT_EACH)
  await store.apply(edit(csv, 'Croissant', { 'Price [kemang]': '19000', 'Stock [dago]': '40' }))
  expect(await store.shop.product('Croissant')).toMatchObject({ sell_price: 19_000 })
  const stocks = [['Croissant'], ['Croissant', 'dago'], ['Americano']].map(([name, outlet]) =>
    store.shop.stockOf(name, outlet),
  )
  expect(await Promise.all(stocks)).toMatchObject([{ stock: 3 }, { stock: 40 }, { stock: 8 }])
})

test('a count that is sent again after a lost reply does not put back what was sold meanwhile', async () => {
  const store = await open()
  const file = 'Nama,Stok\nCroissant,10'
  const choices = { ...AT_KEMANG, recount: true }
  const form = { version: (await store.preview(file, choices)).version, choices: JSON.stringify(choices) }
  await store.owner.upload(applyImport, file, form)
  await sell(store, 'Croissant', 1)
  expect(refusalIn(await store.owner.upload(applyImport, file, form)).tag).toBe('EDIT_CONFLICT')
})

describe('a plain list that is imported again', () => {
  const list = 'Nama,Harga,Stok\nRoti,9000,10\nDonat,5000,10'
  const stocks = ({ shop }: Opened, ...names: string[]) =>
    Promise.all(names.map(async (name) => (await shop.stockOf(name)).stock))

  test('mends a price and sets a changed count, but undoes no sale unless it is called a new count', async () => {
    const store = await open(EMPTY)
    await store.apply(list, AT_EACH)
    await sell(store, 'Roti', 3)
    await sell(store, 'Donat', 4)
    const mended = list.replace('9000', '9500').replace('5000,10', '5000,12')
    expect(await store.apply(mended, AT_EACH)).toMatchObject({
      keeps_stock: true,
      messages: [expect.stringContaining('The counts for "Roti" were imported before')],
    })
    expect(await store.shop.product('Roti')).toMatchObject({ sell_price: 9500 })
    expect(await stocks(store, 'Roti', 'Donat')).toEqual([7, 12])

    await sell(store, 'Donat', 1)
    expect((await store.apply(mended, AT_EACH)).counts.changed).toBe(0)
    expect(await stocks(store, 'Roti', 'Donat')).toEqual([7, 11])
    await store.apply(mended, { ...AT_EACH, recount: true })
    expect(await stocks(store, 'Roti', 'Donat')).toEqual([10, 12])
  })

  test('undoes no sale though its count changed nothing the first time, or was less than orders held', async () => {
    const store = await open()
    const order = await (await store.shop.guest()).order([await store.shop.line('Last Slice')])
    const file = 'Nama,Stok\nCroissant,5\nLast Slice,0'
    expect((await store.apply(file, AT_KEMANG)).counts.changed).toBe(0)
    await sell(store, 'Croissant', 2)
    await store.owner.move(order, 'accept', 'ready')
    await store.apply(edit(await store.exported(), 'Last Slice', { 'Stock [kemang]': '6' }))
    await store.apply(file, AT_KEMANG)
    expect(await stocks(store, 'Croissant', 'Last Slice')).toEqual([3, 6])
  })

  test('does not end the tracking that began since', async () => {
    const store = await open(EMPTY)
    const file = 'Nama,Harga,Stok\nRoti,9000,unlimited'
    await store.apply(file)
    await store.apply(edit(await store.exported(), 'Roti', { 'Stock [kemang]': '6' }))
    await store.apply(file)
    expect(await stocks(store, 'Roti')).toEqual([6])
  })

  test('is compared with the list before one that was undone', async () => {
    const store = await open(EMPTY)
    await store.apply(list, AT_EACH)
    await sell(store, 'Roti', 3)
    const restocked = list.replace('9000,10', '9000,30')
    const { import_id: id } = await store.apply(restocked, AT_EACH)
    await store.owner.call(undoImport, { params: { id: id! } })
    await store.apply(list, AT_EACH)
    expect(await stocks(store, 'Roti')).toEqual([7])
    await store.apply(restocked, AT_EACH)
    expect(await stocks(store, 'Roti')).toEqual([30])
  })
})

describe('a product that gains a price', () => {
  test('goes on sale, from a sheet or an export, as the preview says', async () => {
    const { apply, preview, exported, menu } = await open(EMPTY)
    await apply('Nama,Kategori,Harga\nTeh,Minuman,\nKopi,Minuman,0')
    expect(await menu()).toEqual([])
    const priced = 'Nama,Kategori,Harga\nTeh,Minuman,5000'
    expect((await preview(priced)).products[0].changes[0]).toMatchObject({ field: 'published', after: true })
    await apply(priced)
    await apply(edit(await exported(), 'Kopi', { 'Price [kemang]': '8000', 'Price [dago]': '8000' }))
    expect(await menu()).toEqual(['Teh', 'Kopi'])
  })

  test('waits until all its variants have one', async () => {
    const { apply, menu } = await open(EMPTY)
    await apply('Nama,Varian,Harga\nTeh,Kecil,\nTeh,Besar,')
    await apply('Nama,Varian,Harga\nTeh,Kecil,4000')
    expect(await menu()).toEqual([])
    await apply('Nama,Varian,Harga\nTeh,Besar,6000')
    expect(await menu()).toEqual(['Teh'])
  })

  test('stays hidden if the owner hid it, in the console or in a file', async () => {
    const store = await open(EMPTY)
    await store.apply('Nama,Harga,Aktif\nTeh,5000,\nKopi,0,Tidak\nAir,0,')
    await editInConsole(store, 'Teh', { published: false })
    for (const published of [true, false]) await editInConsole(store, 'Air', { published })
    await store.apply('Nama,Harga\nTeh,0')
    expect((await store.apply('Nama,Harga\nTeh,6000\nKopi,8000\nAir,3000')).counts.changed).toBe(3)
    expect(await store.menu()).toEqual([])
  })
})
