import { beforeAll, expect, test } from 'vitest'
import { searchItems } from '../../src/contract/shop/catalog-lookups.ts'
import { listCombos, listProducts } from '../../src/contract/shop/catalog.ts'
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
