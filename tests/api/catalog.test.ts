import { brotliDecompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { listGroups, listRelatedProducts } from '../../src/contract/shop/catalog-lookups.ts'
import { getCombo, getProduct, listCombos, listProducts } from '../../src/contract/shop/catalog.ts'
import { refreshListings } from '../../src/server/modules/catalog/listings.ts'
import { useServer } from './support/server.ts'
import { named, names, openShop } from './support/shop.ts'

const server = useServer()
const kemang = { url_id: 'kemang' }
const dago = { url_id: 'dago' }

test('the menu comes group by group, in pages, without what is unpublished or sold elsewhere', async () => {
  const shop = await openShop(server)
  const page = (number: number) =>
    shop.call(listProducts, { query: { ...kemang, page: number, per_page: 4 } })

  expect(names(await page(1))).toEqual(['Kopi Susu', 'Americano', 'Teh Tarik', 'Croissant'])
  expect(names(await page(2))).toEqual(['Last Slice', 'Party Donut', 'Sold Out Bun'])
  expect(await page(3)).toEqual({ data: [], meta: { total: 7, current_page: 3, last_page: 2, per_page: 4 } })
})

test('a product shows its prices, group, special and sales in the language asked for', async () => {
  const shop = await openShop(server)
  expect(await shop.product('Kopi Susu')).toMatchObject({
    sell_price: 20_000,
    fsell_price: 'Rp 20.000',
    fmarket_price: 'Rp 25.000',
    sell_discount_percentage: 20,
    klasifikasi: 'Coffee',
    category_name: 'Drinks',
    format_type_special: 'Sale',
    fcount_sold_item: '1.2K',
    has_variant: 1,
    variants: [
      { name: 'Regular', is_default: 1, track_inventory: 0 },
      { name: 'Large', is_default: 0, stock_qty: 3, fvweight: '0.5 Kg' },
    ],
  })
  expect(await shop.product('Sold Out Bun')).toMatchObject({
    is_out_stock: 1,
    has_variant: 0,
    category_name: 'Bakery',
  })

  shop.locale = 'id'
  expect(await shop.product('Kopi Susu')).toMatchObject({ format_type_special: 'Promo' })
})

test('amounts in a currency with cents are sent in major units', async () => {
  const products = [{ name: 'Flat White', variants: [{ price: 455 }] }]
  const shop = await openShop(server, { currency: 'USD', products, combos: [] })
  expect(await shop.product('Flat White')).toMatchObject({ sell_price: 4.55, fsell_price: 'USD 4.55' })

  const order = await (await shop.guest()).order([await shop.line('Flat White', { qty: 3 })])
  expect(order).toMatchObject({ total_amount: 13.65, currency_id: 'USD' })
})

test('each outlet has its own prices, products, add-ons and stock', async () => {
  const shop = await openShop(server)
  await (await shop.guest()).order([await shop.line('Croissant', { qty: 2 })])

  expect(await shop.product('Kopi Susu', 'dago')).toMatchObject({
    sell_price: 22_000,
    addons: [{ name: 'Jelly' }, { name: 'Oat milk' }],
  })
  expect(await shop.product('Kopi Susu')).toMatchObject({ addons: [{ name: 'Jelly' }] })
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 2 })
  expect(await shop.stockOf('Croissant', 'dago')).toEqual({ stock: 5, held: 0 })

  const params = { id: (await shop.product('Dago Mug', 'dago')).id }
  expect(await shop.refusal(getProduct, { params, query: kemang })).toMatchObject({
    tag: 'PRODUCT_NOT_FOUND',
  })
})

test('groups nest, a group includes those under it, and an empty one is not offered', async () => {
  const shop = await openShop(server)
  const groups = await shop.call(listGroups, { query: kemang })
  const drinks = named(groups.data, 'Drinks')
  expect(names(groups)).toEqual(['Drinks', 'Coffee', 'Tea', 'Bakery'])
  expect(named(groups.data, 'Tea').parent_id).toBe(drinks.id)
  expect(names(await shop.call(listGroups, { query: dago }))).toContain('Souvenirs')

  const found = await shop.call(listProducts, {
    query: { ...kemang, search_column: ['klasifikasi_id'], search_text: [String(drinks.id)] },
  })
  expect(names(found)).toEqual(['Kopi Susu', 'Americano', 'Teh Tarik'])
})

test('a special narrows the list, alone or with a search', async () => {
  const shop = await openShop(server)
  const featured = await shop.call(listProducts, {
    query: { ...kemang, search_column: ['is_featured'], search_text: ['1'] },
  })
  const popularTea = await shop.call(listProducts, {
    query: { ...kemang, search_column: ['is_popular', 'name'], search_text: ['1', 'teh'] },
  })
  expect(names(featured)).toEqual(['Americano'])
  expect(names(popularTea)).toEqual([])
})

test('related products start with the same group and never include the product itself', async () => {
  const shop = await openShop(server)
  const params = { id: (await shop.product('Last Slice')).id }
  const related = names(await shop.call(listRelatedProducts, { params, query: kemang }))
  expect(related.slice(0, 4)).toEqual(['Croissant', 'Party Donut', 'Sold Out Bun', 'Kopi Susu'])
  expect(related).not.toContain('Last Slice')
})

test('a combo lists the alternatives of each slot, and is offered only where every slot can be filled', async () => {
  const shop = await openShop(server)
  const combos = await shop.call(listCombos, { query: kemang })
  expect(combos).toMatchObject({ data: [{ name: 'Breakfast' }], meta: { total: 1 } })
  expect(names(await shop.call(listCombos, { query: dago }))).toEqual(['Breakfast', 'Gift Set'])

  const { data } = await shop.call(getCombo, {
    params: { id: named(combos.data, 'Breakfast').id },
    query: kemang,
  })
  expect(data).toMatchObject({
    fweight: '0.2 Kg',
    items: [
      [
        { name: 'Americano' },
        { name: 'Kopi Susu (Large)', stock_qty: 3 },
        { name: 'Secret Brew', published: 0 },
      ],
      [{ name: 'Croissant', qty: 2 }],
    ],
  })
})

test('a changed catalogue shows at once, though its lists were remembered', async () => {
  const shop = await openShop(server)
  const { id } = await shop.product('Americano')
  await server.services.db.transact(async (tx) => {
    await tx.executeSql('update products set published = false where id = $1', [id])
    await refreshListings(tx, shop.store.id)
  })
  const list = await shop.call(listProducts, { query: kemang })
  expect(names(list)).not.toContain('Americano')
  expect(list.meta.total).toBe(6)
})

test('a list is compressed, and is not sent again until something in it changes', async () => {
  const shop = await openShop(server)
  const first = await shop.send(listProducts, { query: kemang, headers: { 'accept-encoding': 'gzip, br' } })
  expect(first.headers).toMatchObject({ 'content-encoding': 'br', 'cache-control': 'no-cache' })
  expect(first.headers.vary).toBe('Origin, accept-encoding')
  expect(brotliDecompressSync(first.rawPayload).toString()).toContain('Kopi Susu')

  const askAgain = () =>
    shop.send(listProducts, { query: kemang, headers: { 'if-none-match': String(first.headers.etag) } })
  expect(await askAgain()).toMatchObject({ statusCode: 304, body: '' })
  await (await shop.guest()).order([await shop.line('Croissant')])
  expect(await askAgain()).toMatchObject({ statusCode: 200 })
})

test('a blueprint with a wrong reference names it and leaves nothing behind', async () => {
  const products = [{ name: 'Lost', group: 'Nowhere', variants: [{ price: 1 }] }]
  await expect(openShop(server, { urlId: 'broken', products })).rejects.toThrow('no group named "Nowhere"')
  expect(await server.query("select from stores where url_id = 'broken'")).toEqual([])
})

test('a page that was just served still shows the very next write, and still refuses a foreign site', async () => {
  const own = await openShop(server, { allowedOrigins: ['https://cafe.example'] })
  const ask = (headers = {}) => own.send(listProducts, { query: { url_id: 'kemang' }, headers })
  const { id } = await own.product('Americano')
  for (const name of ['Amerikano', 'Long Black', 'Kopi Hitam']) {
    await Promise.all([ask(), ask()])
    // As another server would, with no word to this one.
    await server.query('update products set name = $1 where id = $2', [name, id])
    const pages = await Promise.all([ask(), ask(), ask()])
    expect(pages.map((page) => names(page.json()).includes(name))).toEqual([true, true, true])
  }
  expect((await ask({ origin: 'https://cafe.example' })).statusCode).toBe(200)
  expect((await ask({ origin: 'https://stranger.example' })).statusCode).toBe(403)
})
