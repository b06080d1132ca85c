import type { FastifyInstance } from 'fastify'
import { buildApp } from '../../src/server/app/app.ts'
import type { ProductBlueprint, StoreBlueprint } from '../../src/server/modules/stores/blueprint.ts'
import { installStore } from '../../src/server/app/install-store.ts'
import type { Services } from '../../src/server/modules/services.ts'
import { withOwnServices } from './rig/database.ts'
import { median } from './rig/figures.ts'

const SMALL = 2000
const LARGE = 20_000
const WARM_UPS = 20
const SAMPLES = 100

export interface ScaleFigure {
  name: string
  /** Median milliseconds with 2,000 products. */
  smallMs: number
  /** Median milliseconds with 20,000 products. */
  largeMs: number
  ratio: number
  /** False for a figure that is given for information, and is not held to the target. */
  hasTarget: boolean
}

interface Call {
  name: string
  path: (productCount: number) => string
  /** The server is made to forget its lists before each request. */
  cold: boolean
  hasTarget?: boolean
}

const search = (route: string, text: string) => (): string =>
  `${route}?search_text=${encodeURIComponent(text)}`

/** Every search is timed as if nobody had made it before. One name in ten has `kopi`. */
const CALLS: Call[] = [
  { name: 'List, first page', path: () => 'product?page=1', cold: false },
  { name: 'List, last page', path: (count) => `product?page=${count / 20}`, cold: false },
  { name: 'List of a special', path: () => 'product?search_column=is_sale&search_text=1', cold: false },
  { name: 'Sections', path: () => 'productsection?per_page=50', cold: false },
  { name: 'List from a late section', path: () => 'product?from_section=9', cold: false },
  { name: 'Search, common word', path: search('product', 'kopi'), cold: true },
  { name: 'Search, two words with a typo', path: search('product', 'kopi sussu'), cold: true },
  { name: 'Search, one product', path: search('product', inventedWord(1234)), cold: true },
  { name: 'Search, words run together', path: search('product', 'kopisusu'), cold: true },
  { name: 'Search, middle of a word', path: search('product', 'ripik'), cold: true },
  { name: 'Search, another spelling', path: search('product', 'mi coklat'), cold: true },
  { name: 'Search, an SKU', path: search('product', 'BR-01234'), cold: true },
  { name: 'Search, a group', path: search('product', 'aneka kue'), cold: true },
  { name: 'Search, a brand', path: search('product', 'mawar'), cold: true },
  { name: 'Search, an amount', path: search('product', 'kopi 0,5 liter'), cold: true },
  { name: 'Search, a word of descriptions', path: search('product', 'toraja'), cold: true },
  { name: 'Search, middle of over 50 words', path: search('product', 'aja'), cold: true, hasTarget: false },
  { name: 'Search, nothing found', path: search('product', 'qwxzv'), cold: true },
  { name: 'Suggestions, start of a word', path: search('item/search', 'kop'), cold: true },
  { name: 'Suggestions, with a typo', path: search('item/search', 'kopi sussu'), cold: true },
  { name: 'First list after a catalogue change', path: () => 'product?page=1', cold: true, hasTarget: false },
]

interface Bench {
  productCount: number
  services: Services
  app: FastifyInstance
}

/**
 * Times whole requests, compression included, against two catalogues. Each has a database of its own, made on
 * the PostgreSQL server at `url` and dropped afterwards.
 */
export async function measureCatalogScale(url: string): Promise<ScaleFigure[]> {
  return withCatalog(url, SMALL, (small) =>
    withCatalog(url, LARGE, async (large) => {
      const figures = []
      for (const call of CALLS) figures.push(await compare(call, small, large))
      return figures
    }),
  )
}

async function compare(call: Call, small: Bench, large: Bench): Promise<ScaleFigure> {
  const pairs: [number, number][] = []
  // In turns, so that whatever else the machine is doing falls on both alike.
  for (let round = 0; round < WARM_UPS + SAMPLES; round++)
    pairs.push([await time(call, small), await time(call, large)])
  const smallMs = median(pairs.slice(WARM_UPS).map((pair) => pair[0]))
  const largeMs = median(pairs.slice(WARM_UPS).map((pair) => pair[1]))
  return { name: call.name, smallMs, largeMs, ratio: largeMs / smallMs, hasTarget: call.hasTarget ?? true }
}

async function time(call: Call, { productCount, services, app }: Bench): Promise<number> {
  if (call.cold) await services.db.executeSql('update stores set catalog_version = catalog_version + 1')
  // Any write makes the server build the reply again.
  else await services.db.executeSql('select pg_current_xact_id()')
  const url = `/api/en/bench/${call.path(productCount)}&url_id=main`
  const start = performance.now()
  const response = await app.inject({ url, headers: { 'accept-encoding': 'br' } })
  const elapsed = performance.now() - start
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`)
  return elapsed
}

function withCatalog<Result>(
  url: string,
  productCount: number,
  use: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  return withOwnServices(url, async (services) => {
    await installStore(services, storeOf(productCount))
    const app = await buildApp(services)
    return use({ productCount, services, app }).finally(() => app.close())
  })
}

const KINDS = ['Kopi', 'Teh', 'Roti', 'Kue', 'Nasi', 'Mie', 'Jus', 'Keripik', 'Sambal', 'Bolu']
const FLAVOURS = ['Susu', 'Aren', 'Pandan', 'Cokelat', 'Keju', 'Pedas', 'Kelapa']
const BRANDS = ['Mawar', 'Melati', 'Anggrek', 'Kenanga', 'Dahlia', 'Teratai', 'Cempaka', 'Seruni', 'Kamboja']
const ORIGINS = [
  'Gayo',
  'Toraja',
  'Flores',
  'Bali',
  'Garut',
  'Dieng',
  'Lombok',
  'Papua',
  'Malang',
  'Bogor',
  'Aceh',
]

/** Ten times the products have ten times the matches, and ten times the distinct words. */
function storeOf(productCount: number): StoreBlueprint {
  const productAt = (index: number): ProductBlueprint => {
    const kind = KINDS[index % KINDS.length]
    const price = 10_000 + (index % 50) * 500
    const sku = `BR-${String(index).padStart(5, '0')}`
    return {
      name: `${kind} ${FLAVOURS[index % FLAVOURS.length]} ${inventedWord(index)}`,
      description: `Dibuat setiap pagi di dapur kami, dari bahan pilihan petani ${ORIGINS[index % ORIGINS.length]}.`,
      group: `Aneka ${kind}`,
      brand: BRANDS[index % BRANDS.length],
      specials: index % 9 === 0 ? ['sale'] : [],
      addonGroups: index % 3 === 0 ? ['Toppings'] : [],
      variants:
        index % 4 === 0
          ? [
              { name: 'Regular', sku: `${sku}-R`, price, stock: 100 },
              { name: 'Large 500 ml', sku: `${sku}-L`, price: price + 5000, stock: 100 },
            ]
          : [{ sku, price }],
    }
  }
  return {
    urlId: 'bench',
    name: 'Bench',
    outlets: [
      { urlId: 'main', name: 'Main' },
      { urlId: 'second', name: 'Second' },
    ],
    groups: KINDS.map((kind) => ({ name: `Aneka ${kind}` })),
    addonGroups: [{ name: 'Toppings', addons: FLAVOURS.map((name) => ({ name, price: 3000 })) }],
    products: Array.from({ length: productCount }, (_, index) => productAt(index)),
  }
}

/** A different word of four syllables for each number. */
function inventedWord(number: number): string {
  const scrambled = (number * 1_000_003) % 70 ** 4
  return [1, 70, 70 ** 2, 70 ** 3]
    .map((place) => Math.floor(scrambled / place) % 70)
    .map((digit) => `${'bcdghjlmnprstw'[digit % 14]}${'aiueo'[digit % 5]}`)
    .join('')
}
