import type { LightMyRequestResponse } from 'fastify'
import { customerLogin } from '../../../src/contract/shop/auth.ts'
import { placeOrder } from '../../../src/contract/shop/checkout.ts'
import { moveOrder, type StaffEvent } from '../../../src/contract/console/shift.ts'
import { applyImport, exportCatalog } from '../../../src/contract/console/catalog-files.ts'
import { deleteProduct, moveProduct, updateProduct } from '../../../src/contract/console/products.ts'
import { goLive } from '../../../src/contract/console/settings.ts'
import { adjustStock } from '../../../src/contract/console/stock.ts'
import { deleteAccount } from '../../../src/contract/shop/profile.ts'
import { formOf } from './catalog.ts'
import { RINA, signIn } from './members.ts'
import type { TestServer } from './server.ts'
import { openShop, type Shopper } from './shop.ts'

type Send = () => Promise<LightMyRequestResponse>

/** In key order. The buns have stock, and the drinks have only their counts of units sold. */
const [BUNS, DRINKS] = [
  ['Bun A', 'Bun B'],
  ['Drink A', 'Drink B'],
]

export type Doing = keyof Awaited<ReturnType<typeof openBusyShop>>['prepare']
export type Row = keyof Awaited<ReturnType<typeof openBusyShop>>['rows']

/** The things that take several locks, each made ready to send, and rows at which to stop them between two. */
export async function openBusyShop(server: TestServer) {
  const products = [...BUNS, ...DRINKS].map((name) => ({
    name,
    description: 'Plain',
    variants: [{ price: 10_000, stock: BUNS.includes(name) ? 77 : undefined }],
  }))
  const shop = await openShop(server, { products, combos: [], members: [RINA] })
  const owner = await shop.staff()
  const storeId = shop.store.id
  const product = (name: string) => `select id from products where store_id = ${storeId} and name = '${name}'`
  const level = (name: string) =>
    `select from stock_levels where variant_id in (select id from variants where product_id = (${product(name)}))`
  const cart = (names: string[]) => Promise.all(names.map((name) => shop.line(name)))

  async function placing(names: string[]): Promise<Send> {
    const guest = await shop.guest()
    const checkout = await guest.checkout(await cart(names))
    return () => guest.send(placeOrder, checkout)
  }

  async function moving(names: string[], before: StaffEvent[], event: StaffEvent): Promise<Send> {
    const { id } = await owner.move(await (await shop.guest()).order(await cart(names)), ...before)
    return () => owner.send(moveOrder, { params: { id }, body: { event, reason: 'Burnt', restock: true } })
  }

  async function withPastOrder(shopper: Shopper): Promise<Shopper> {
    await owner.move(await shopper.order(await cart(BUNS)), 'reject')
    return shopper
  }

  const prepare = {
    'ordering buns': () => placing(BUNS),
    'ordering buns backwards': () => placing(BUNS.toReversed()),
    'rejecting buns': () => moving(BUNS.toReversed(), [], 'reject'),
    'selling buns': () => moving(BUNS.toReversed(), ['accept'], 'ready'),
    'restocking buns': () => moving(BUNS, ['accept', 'ready'], 'cancel'),
    'selling drinks': () => moving(DRINKS, ['accept'], 'ready'),
    'selling drinks backwards': () => moving(DRINKS.toReversed(), ['accept'], 'ready'),
    async 'adjusting stock'(): Promise<Send> {
      const params = { id: (await formOf(owner, 'Bun B')).variants[0]!.id }
      return () => owner.send(adjustStock, { query: { url_id: 'kemang' }, params, body: { change: 1 } })
    },
    async 'editing a bun'(): Promise<Send> {
      const form = await formOf(owner, 'Bun B')
      const variants = form.variants.map((variant) => ({
        ...variant,
        offers: variant.offers.map((offer) => ({ ...offer, tracked: false })),
      }))
      return () => owner.send(updateProduct, { params: { id: form.id }, body: { ...form, variants } })
    },
    async 'deleting a bun'(): Promise<Send> {
      const { id } = await formOf(owner, 'Bun B')
      return () => owner.send(deleteProduct, { params: { id } })
    },
    async 'moving a drink'(): Promise<Send> {
      const { id } = await formOf(owner, 'Drink B')
      return () => owner.send(moveProduct, { params: { id }, body: { direction: 'up' } })
    },
    async importing(): Promise<Send> {
      const { csv } = (await owner.call(exportCatalog, {})).data
      return () => owner.upload(applyImport, csv.replaceAll('Plain', 'Fresh').replaceAll(/,7\d,/g, ',50,'))
    },
    async 'signing in'(): Promise<Send> {
      const guest = await withPastOrder(await shop.guest())
      return () => guest.send(customerLogin, { body: { username: RINA.email, password: RINA.password } })
    },
    async 'deleting an account'(): Promise<Send> {
      const member = await withPastOrder(await signIn(shop))
      return () => member.send(deleteAccount, { body: { password: RINA.password } })
    },
    'going live': async (): Promise<Send> => () =>
      owner.send(goLive, { body: { confirm: shop.store.urlId } }),
  }

  const rows = {
    "the first bun's stock": level('Bun A'),
    "the second bun's stock": level('Bun B'),
    'the second bun': product('Bun B'),
    'the first drink': product('Drink A'),
    'the orders': `select from orders where store_id = ${storeId}`,
  }

  /** A changed row moves to the end of its table, so a statement that sorts nothing now meets the second first. */
  async function shuffle(): Promise<void> {
    await server.query(`update products set position = position where store_id = $1 and name like '% A'`, [
      storeId,
    ])
    await server.query(`update stock_levels set stock = stock
      where variant_id in (select id from variants where product_id = (${product('Bun A')}))`)
    await server.query('analyze products, stock_levels')
  }

  return { prepare, rows, shuffle }
}
