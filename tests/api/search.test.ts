import { beforeAll, describe, expect, test } from 'vitest'
import { browseBrands, deleteBrand, updateBrand } from '../../src/contract/console/brands.ts'
import { browseGroups, updateGroup } from '../../src/contract/console/groups.ts'
import { searchItems } from '../../src/contract/shop/catalog-lookups.ts'
import { listCombos, listProducts } from '../../src/contract/shop/catalog.ts'
import { openCatalog } from './support/catalog.ts'
import { useServer } from './support/server.ts'
import { names, openShop, type Shop } from './support/shop.ts'

const server = useServer()
let shop: Shop

const MENU = [
  'Es Kopi Susu Kelapa',
  'Kopi Susu',
  'Kopi Hitam',
  'Susu Segar 250ml',
  'Caffè Latte',
  'Crème Brûlée',
  'Hot Chocolate',
  'Cappuccino',
  'Arabica 100%',
  "Baker's Dozen",
  '抹茶ラテ',
]

beforeAll(async () => {
  const products = MENU.map((name) => ({ name, variants: [{ price: 10_000 }] }))
  const onlyAtDago = { name: 'Kopi Dago', variants: [{ price: 10_000, onlyAt: ['dago'] }] }
  const combos = [{ name: 'Paket Kopi Pagi', price: 15_000, slots: [[{ product: 'Kopi Hitam' }]] }]
  shop = await openShop(server, { products: [...products, onlyAtDago], combos })
  await openShop(server, { products: [{ name: 'Sussu Tetangga', variants: [{ price: 1 }] }], combos: [] })
})

const asking = (text: string) => ({ query: { url_id: 'kemang', search_text: [text] } })

test.each([
  ['in any case', 'KOPI hitam', ['Kopi Hitam']],
  ['with the words in any order', 'hitam kopi', ['Kopi Hitam']],
  ['without its accents', 'creme brulee', ['Crème Brûlée']],
  ['with accents that it lacks', 'kopí hítam', ['Kopi Hitam']],
  ['by the start of a word', 'kopi h', ['Kopi Hitam']],
  ['by the middle of a word', 'ccino', ['Cappuccino']],
  ['with a letter too many', 'kopi sussu', ['Es Kopi Susu Kelapa', 'Kopi Susu']],
  ['with two letters swapped', 'kpoi hitam', ['Kopi Hitam']],
  ['with a wrong letter', 'kofi hitam', ['Kopi Hitam']],
  ['with two slips in a long word', 'capucino', ['Cappuccino']],
  ['when the slip is also part of another word', 'late', ['Caffè Latte', 'Hot Chocolate']],
  ['with its size written apart', '250 ml', ['Susu Segar 250ml']],
  ['without its apostrophe', 'bakers', ["Baker's Dozen"]],
  ['in a script without spaces', 'ラテ', ['抹茶ラテ']],
  ['by a percent sign in its name', '%', ['Arabica 100%']],
])('a product is found %s', async (_how, text, found) => {
  expect(names(await shop.call(listProducts, asking(text)))).toEqual(found)
})

test.each(['_', 'rendang', "' | !:* & (", '\\', 'x'.repeat(100), '\u0301'])(
  '%j finds nothing',
  async (text) => {
    expect(await shop.call(listProducts, asking(text))).toMatchObject({ data: [], meta: { total: 0 } })
    expect(names(await shop.call(searchItems, asking(text)))).toEqual([])
  },
)

test('an empty search is the whole menu', async () => {
  expect(names(await shop.call(listProducts, asking('  ')))).toEqual(MENU)
})

test('the equals operator asks for the whole name', async () => {
  const query = { ...asking('kopi susu').query, search_operator: ['=' as const] }
  expect(names(await shop.call(listProducts, { query }))).toEqual(['Kopi Susu'])
})

test("suggestions mix this outlet's products and combos, best match first", async () => {
  const { data } = await shop.call(searchItems, asking('kopi'))
  expect(data.map(({ type, name }) => `${type}: ${name}`)).toEqual([
    'product: Kopi Susu',
    'product: Kopi Hitam',
    'combo: Paket Kopi Pagi',
    'product: Es Kopi Susu Kelapa',
  ])
})

test('combos are searched too', async () => {
  expect(names(await shop.call(listCombos, asking('pakett')))).toEqual(['Paket Kopi Pagi'])
})

test.each([
  'search_column=name&search_text=hitam',
  'search_column[]=name&search_text[]=hitam',
  'search_text[1]=hitam&search_text[0]=0&search_column[0]=is_sale&search_column[1]=name',
  'search_column=name&search_column=name&search_text=kopi&search_text=hitam',
])('a search may be written %s', async (search) => {
  const response = await server.app.inject(`/api/en/${shop.area}/product?url_id=kemang&${search}`)
  expect(names(response.json())).toEqual(['Kopi Hitam'])
})

describe('in a store with groups, brands, variants, codes and descriptions', () => {
  let grocer: Shop
  const item = (name: string, fields = {}, ...variants: object[]) => ({
    name,
    ...fields,
    variants: (variants.length > 0 ? variants : [{}]).map((variant) => ({ price: 1000, ...variant })),
  })

  beforeAll(async () => {
    grocer = await openShop(server, {
      groups: [{ name: 'Minuman', children: [{ name: 'Kopi' }, { name: 'Non-Kopi' }] }, { name: 'Camilan' }],
      combos: [],
      products: [
        item('Americano', { group: 'Kopi', description: 'Biji dari Gayo, diseduh dengan air panas.' }),
        item('Es Kopi Susu Aren', { group: 'Kopi' }, { name: 'Gelas' }, { name: 'Botol 1 Liter' }),
        item('Susu Kopi', { group: 'Kopi' }),
        item('Teh Melati', { group: 'Non-Kopi', brand: 'Tong Tji' }, { sku: '00123' }),
        item("M&M's Cokelat", { group: 'Camilan' }, { sku: '8991002101234' }),
        item('Makaroni Pedas', { group: 'Camilan' }, { sku: '001234' }),
        item('Tiramisu', { description: 'Dengan kopi dan keju. Lembutnya pas, isi 250 gr.' }),
        item('Dripbag', {}, { sku: 'DB-3IN1' }),
        item('Luwak 3 in 1'),
        item('Indomie 3 Rasa 100g'),
        item('Mie Goreng'),
        item('Mi Ayam Cabai Hijau'),
        item('Bakmi Djawa', { description: 'Kuah gulai.' }),
        item('Nasi Goreng Telur'),
        item('Onde-onde'),
        item('Fish & Chips'),
        item('Coca-Cola 1,5L'),
        item('Sirup 15 L'),
        item('Beras 1/2 kg'),
        item('Gaya Baru'),
      ],
    })
  })

  test.each([
    ['DB-3IN1', ['Dripbag']],
    ['db 3in1', ['Dripbag']],
    ['db3i', ['Dripbag']],
    ['00123', ['Teh Melati']],
    ['8991002101234', ["M&M's Cokelat"]],
    ['08991002101234', ["M&M's Cokelat"]],
    ['8 991002 101234', ["M&M's Cokelat"]],
    ['kopisusu', ['Es Kopi Susu Aren']],
    ['eskopisu', ['Es Kopi Susu Aren']],
    ['bak mi', ['Bakmi Djawa']],
    ['m&m', ["M&M's Cokelat"]],
    ['M & M', ["M&M's Cokelat"]],
    ['3in1', ['Luwak 3 in 1']],
    ['fish n chips', ['Fish & Chips']],
    ['cocacola', ['Coca-Cola 1,5L']],
    ['1.5 liter', ['Coca-Cola 1,5L']],
    ['cola 1.500ml', ['Coca-Cola 1,5L']],
    ['beras 500 gr', ['Beras 1/2 kg']],
    ['kopi 1l', ['Es Kopi Susu Aren']],
    ['250g', ['Tiramisu']],
    ['camilan', ["M&M's Cokelat", 'Makaroni Pedas']],
    ['cemilan', ["M&M's Cokelat", 'Makaroni Pedas']],
    ['minuman teh', ['Teh Melati']],
    ['non kopi', ['Teh Melati']],
    ['tongtji', ['Teh Melati']],
    ['botol', ['Es Kopi Susu Aren']],
    ['gayo', ['Americano']],
    ['tiramisu lembut', ['Tiramisu']],
    ['mie', ['Mie Goreng', 'Mi Ayam Cabai Hijau', 'Indomie 3 Rasa 100g']],
    ['cabe ijo', ['Mi Ayam Cabai Hijau']],
    ['bakmie jawa', ['Bakmi Djawa']],
    ['coklat', ["M&M's Cokelat"]],
    ['nasgor telor', ['Nasi Goreng Telur']],
    ['onde2', ['Onde-onde']],
    ['gula', []],
    ['dengan', []],
  ])('%j finds %j', async (text, found) => {
    expect(names(await grocer.call(listProducts, asking(text)))).toEqual(found)
    expect(names(await grocer.call(searchItems, asking(text))).toSorted()).toEqual(found.toSorted())
  })

  test('names come first, then groups, then descriptions', async () => {
    const found = names(await grocer.call(listProducts, asking('kopi')))
    expect(found).toEqual(['Es Kopi Susu Aren', 'Susu Kopi', 'Americano', 'Tiramisu'])
  })

  test('what only mentions a word is left out when enough is named after it', async () => {
    const named = ['Bakar', 'Goreng', 'Geprek', 'Kremes', 'Penyet'].map((way) => `Ayam ${way}`)
    const products = [item('Soto', { description: 'Kaldu ayam' }), ...named.map((name) => item(name))]
    const warung = await openShop(server, { products, combos: [] })
    expect(names(await warung.call(listProducts, asking('ayam')))).toEqual(named)
  })

  test('no match is missed, however many words hold or resemble the typed one', async () => {
    const letters = 'bcdfghjklm'.split('')
    const inside = letters.flatMap((first) => letters.map((second) => `${first}${second}berry Jam`))
    const alike = 'bcdfghjklmnpqrstvwxy'
      .split('')
      .flatMap((each) => [`${each}uzo`, `z${each}zo`, `zu${each}o`])
    const many = await openShop(server, {
      products: [...inside, ...alike].map((name) => item(name)),
      combos: [],
    })
    const total = async (text: string) => (await many.call(listProducts, asking(text))).meta.total
    expect([await total('berry'), await total('jam berry'), await total('zuzo')]).toEqual([100, 100, 60])
  })

  test('a renamed group or brand is found by its new name only, and a deleted brand by none', async () => {
    const { shop: cafe, owner } = await openCatalog(server, {
      groups: [{ name: 'Sarapan' }],
      products: [item('Roti', { group: 'Sarapan', brand: 'Mawar' })],
      combos: [],
    })
    const finds = async (...texts: string[]) =>
      Promise.all(texts.map(async (text) => (await cafe.call(listProducts, asking(text))).meta.total))
    const group = (await owner.call(browseGroups, {})).data[0]!
    await owner.call(updateGroup, { params: { id: group.id }, body: { ...group, name: 'Bekal' } })
    expect(await finds('sarapan', 'bekal')).toEqual([0, 1])
    const brand = (await owner.call(browseBrands, {})).data[0]!
    await owner.call(updateBrand, { params: { id: brand.id }, body: { ...brand, name: 'Teratai' } })
    expect(await finds('mawar', 'teratai')).toEqual([0, 1])
    await owner.call(deleteBrand, { params: { id: brand.id } })
    expect(await finds('teratai')).toEqual([0])
  })
})
