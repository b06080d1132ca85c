import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { afterEach, expect, test } from 'vitest'
import { browseBrands } from '../../src/contract/console/brands.ts'
import { browseGroups, deleteGroup } from '../../src/contract/console/groups.ts'
import { listImports, previewUndoImport, undoImport } from '../../src/contract/console/imports.ts'
import { readProduct, updateProduct, type WireEditedProduct } from '../../src/contract/console/products.ts'
import { AT_EACH, AT_KEMANG, EMPTY, openForImport } from './support/importing.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'

const server = useServer()
afterEach(() => assertInvariants(server))

const rowsOf = (csv: string) => parse<Record<string, string>>(csv, { bom: true, columns: true })

async function open(changes?: Parameters<typeof openForImport>[1]) {
  const store = await openForImport(server, changes)
  const { shop, owner, exported } = store
  const paramsOf = async (name: string) => {
    const row = rowsOf(await exported()).find((each) => each['Product name'] === name)
    return { id: parseInt(row!['Etalase product ID'].slice(1)) }
  }
  return {
    ...store,
    paramsOf,
    /** Without the stamps, which name the latest count. */
    catalog: async () => [
      (await exported()).replace(/,v\d+-\w+\/\S+/g, ''),
      (await owner.call(browseGroups, {})).data,
      (await owner.call(browseBrands, {})).data,
    ],
    undo: async ({ import_id: id }: { import_id: number | null }) => {
      const { data } = await owner.call(undoImport, { params: { id: id! } })
      return { ...data, left: data.left.map((each) => Object.values(each).filter(Boolean).join(' | ')) }
    },
    edit: async (name: string, change: (form: WireEditedProduct) => unknown) => {
      const params = await paramsOf(name)
      const { data } = await owner.call(readProduct, { params })
      change(data)
      await owner.call(updateProduct, { params, body: data })
    },
    order: async (name: string, qty = 1) => (await shop.guest()).order([await shop.line(name, { qty })]),
  }
}

test('undoing imports from the newest back restores the catalogue, once, as the preview said', async () => {
  const { owner, apply, exported, catalog, undo, menu } = await open()
  const [before, menuBefore] = [await catalog(), await menu()]
  const first = await apply(
    [
      'Nama,Varian,Kategori,Merek,Deskripsi,Harga,Stok,Aktif',
      'Americano,Hot,Coffee,Senja,Pahit,16000,9,',
      'Americano,Ice,Coffee,,,17000,,',
      'Croissant,,Bakery > Pastry,,,0,40,',
      'Last Slice,,,,,,unlimited,Tidak',
      'Bakwan,,Camilan > Gorengan,Bu Tini,,3000,20,',
    ].join('\n'),
    AT_EACH,
  )
  const rows = rowsOf(await exported())
  for (const row of rows) Object.assign(row, { SKU: 'X', 'Price [dago]': '', 'Sold out [kemang]': 'Yes' })
  Object.assign(
    rows.find((row) => row['Product name'] === 'Croissant')!,
    { 'Stock [kemang]': '70' },
  )
  const edited = stringify(rows, { header: true })
  const second = await apply(edited)
  const params = { id: first.import_id! }
  expect((await owner.refusal(undoImport, { params })).message).toContain('Undo that import first')
  expect((await owner.call(listImports, {})).data).toMatchObject([
    { id: second.import_id, can_undo: true },
    { id: first.import_id, can_undo: false, new: 1, changed: 3 },
  ])

  expect((await undo(second)).left).toEqual([])
  const again = await apply(edited)
  expect(again).toMatchObject({ counts: second.counts, findings: second.findings })
  await undo(again)

  const report = { applied: true, removed: 1, restored: 3, left: [], left_count: 0 }
  expect((await owner.call(previewUndoImport, { params })).data).toEqual({ ...report, applied: false })
  expect(await Promise.all([undo(first), undo(first)])).toEqual([report, report])
  expect([await catalog(), await menu()]).toEqual([before, menuBefore])
})

test('what was changed since stays and is named, and the rest goes back', async () => {
  const { shop, owner, apply, edit, undo, menu, paramsOf } = await open()
  const imported = await apply(
    'Nama,Harga,Deskripsi\nAmericano,16000,Pahit\nBakwan,3000,\nTahu,2000,\nTempe,2000,\nCireng,2000,\nRisol,4000,',
  )
  await edit('Americano', (form) => (form.variants[0].offers[0].price = 17_000))
  await edit('Bakwan', (form) => (form.prepay_percent = 50))
  const { id } = await paramsOf('Tahu')
  await edit('Croissant', (form) => (form.related_product_ids = [id]))
  await edit('Tempe', (form) => (form.variants[0].offers[1].price = 2500))
  await edit('Cireng', (form) => (form.published = false))
  expect(await undo(imported)).toMatchObject({
    removed: 2,
    restored: 1,
    left: ['Americano | Kemang | price | edited', 'Bakwan | edited', 'Tahu | in_use', 'Tempe | edited'],
  })
  expect(await shop.product('Americano')).toMatchObject({ sell_price: 17_000 })
  expect(await shop.product('Americano', 'dago')).toMatchObject({ sell_price: 15_000 })
  expect(await menu()).toEqual(expect.arrayContaining(['Bakwan', 'Tahu', 'Tempe']))

  const moved = await apply('Nama,Kategori\nCroissant,Bakery > Pastry')
  const bakery = (await owner.call(browseGroups, {})).data.find(({ name }) => name === 'Bakery')!
  await owner.call(deleteGroup, { params: { id: bakery.id } })
  expect((await undo(moved)).left).toEqual(['Croissant | group | unfit'])
})

test("neither an import nor its undoing touches a product's selling hours or points", async () => {
  const { shop, apply, undo } = await open(EMPTY)
  const settings = () =>
    server.query('select hours, points_percent from products where store_id = $1', [shop.store.id])
  const made = await apply('Nama,Harga\nBubur,12000')
  await server.query(
    `update products set points_percent = 200, hours = $2::text::jsonb where store_id = $1`,
    [shop.store.id, JSON.stringify([{ weekdays: [1], start: '06:00', end: '10:00' }])],
  )
  const before = await settings()
  const edited = await apply('Nama,Harga,Deskripsi\nBubur,13000,Pakai cakwe')
  expect(await settings()).toEqual(before)
  await undo(edited)
  expect((await undo(made)).left).toEqual(['Bubur | edited'])
  expect(await settings()).toEqual(before)
})

test('what was ordered is kept off sale, its order can be finished, and a corrected file brings it back', async () => {
  const { shop, owner, apply, order, undo, menu, exported } = await open(EMPTY)
  const imported = await apply('Nama,Harga,Stok\nBakwan,30000,5\nTahu,2000,5', AT_EACH)
  const placed = await order('Bakwan', 2)
  expect(await undo(imported)).toMatchObject({ removed: 1, restored: 0, left: ['Bakwan | ordered'] })
  await owner.move(placed, 'accept', 'ready')
  await apply(await exported())
  expect(await menu()).toEqual([])
  await apply('Nama,Harga\nBakwan,3000')
  expect(await shop.product('Bakwan')).toMatchObject({ sell_price: 3000, count_sold_item: 2 })

  const sized = await apply('Nama,Varian,Harga\nBakwan,Kecil,3000\nBakwan,Besar,5000')
  await (await shop.guest()).order([await shop.line('Bakwan', { variant: 'Besar' })])
  expect((await undo(sized)).left).toEqual(['Bakwan | Besar | ordered', 'Bakwan | Kecil | variant | unfit'])
  expect(rowsOf(await exported()).map((row) => row['Price [kemang]'])).toEqual(['3000', ''])
})

test('stock goes back by what the import added, unless it was counted or sold unseen since', async () => {
  const products = ['Sold', 'Oversold', 'Recounted', 'Unseen'].map((name) => ({
    name,
    variants: [{ price: 1000, stock: 5 }],
  }))
  const { shop, owner, apply, edit, order, undo } = await open({ ...EMPTY, products })
  const imported = await apply('Nama,Stok\nSold,50\nOversold,50\nRecounted,50\nUnseen,unlimited', AT_KEMANG)
  await owner.move(await order('Sold', 2), 'accept', 'ready')
  await order('Oversold', 8)
  await order('Unseen')
  for (const tracked of [false, true])
    await edit('Recounted', (form) => Object.assign(form.variants[0].offers[0], { tracked, first_count: 30 }))
  expect((await undo(imported)).left).toEqual([
    'Oversold | Kemang | stock | sold',
    'Recounted | Kemang | stock | counted',
    'Unseen | Kemang | stock | sold',
  ])
  expect(await Promise.all(['Sold', 'Oversold', 'Recounted'].map((name) => shop.stockOf(name)))).toEqual([
    { stock: 3, held: 0 },
    { stock: 8, held: 8 },
    { stock: 30, held: 0 },
  ])
})

test('undoing gives nothing away, deletes nothing that a voucher names, and reaches ten imports back', async () => {
  const { shop, owner, apply, edit, undo, paramsOf } = await open({
    vouchers: [{ title: 'Jahe', code: 'JAHE', amount: 1000 }],
  })
  const made = await apply('Nama,Harga,Aktif\nTeh,0,Tidak\nJahe,5000,')
  const priced = await apply('Nama,Harga\nTeh,5000')
  await edit('Teh', (form) => (form.published = true))
  expect((await undo(priced)).left).toEqual(['Teh | Kemang | price | unfit', 'Teh | Dago | price | unfit'])
  await server.query(
    `update vouchers set scope = jsonb_set(scope, '{range}', jsonb_build_object('productIds', jsonb_build_array($2::int), 'groupIds', '[]'::jsonb)) where store_id = $1`,
    [shop.store.id, (await paramsOf('Jahe')).id],
  )
  expect((await undo(made)).left).toEqual(['Teh | edited', 'Jahe | in_use'])

  for (let count = 1; count <= 9; count += 1) await apply(`Nama,Harga\nTeh,${count}500`)
  expect((await owner.call(listImports, {})).data).toHaveLength(10)
  expect((await owner.refusal(undoImport, { params: { id: made.import_id! } })).tag).toBe('NOT_FOUND')
})
