import { readdir, readFile } from 'node:fs/promises'
import { afterEach, expect, test } from 'vitest'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { countStock, readStock, untrackStock } from '../../src/contract/console/stock.ts'
import { countStock as countMany } from '../../src/server/modules/inventory/count-stock.ts'
import { openStock } from '../../src/server/modules/inventory/ledger.ts'
import { onPostgres } from './support/database.ts'
import { formOf, openCatalog, save } from './support/catalog.ts'
import { outcomeOf } from './support/client.ts'
import { inTurn, POINTS } from './support/in-turn.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'

const server = useServer()

afterEach(() => assertInvariants(server))

/** Americano is not tracked. */
async function openCounter() {
  const { shop, owner, kemang } = await openCatalog(server)
  const guest = await shop.guest()
  const form = await formOf(owner, 'Americano')
  const variantId = form.variants[0]!.id
  const bin = { query: { url_id: 'kemang' }, params: { id: variantId } }
  const read = async () => (await owner.call(readStock, bin)).data
  const counting = async (count: number) => ({ ...bin, body: { count, as_of: (await read()).as_of } })
  const order = async (qty: number) => guest.order([await shop.line('Americano', { qty })])
  return { shop, owner, guest, form, bin, key: { outletId: kemang, variantId }, read, counting, order }
}

test('open orders hold their units from the first count, as parts of combos too', async () => {
  const { shop, owner, guest, read, counting, order } = await openCounter()
  await owner.move(await order(7), 'accept', 'ready')
  await guest.order([await shop.line('Americano', { qty: 2, at: 'dago' })], 'dago')
  const plain = await owner.move(await order(3), 'accept')
  const combo = await guest.order([await shop.comboLine('Breakfast', ['Americano', 'Croissant'])])
  expect(await read()).toMatchObject({ level: null, ordered: 4 })

  expect((await owner.refusal(countStock, await counting(3))).message).toContain('hold 4')
  await owner.call(countStock, await counting(5))
  expect(await shop.stockOf('Americano')).toEqual({ stock: 5, held: 4 })
  await expect(order(2)).rejects.toThrow('STOCK_NOT_ENOUGH')

  await owner.move(plain, 'ready')
  await owner.move(combo, 'reject')
  expect(await shop.stockOf('Americano')).toEqual({ stock: 2, held: 0 })
})

test('an order holds its units again each time that tracking is restarted', async () => {
  const { shop, owner, bin, counting, order } = await openCounter()
  const open = await order(4)
  for (const count of [5, 9, 6]) {
    await owner.call(untrackStock, bin)
    await owner.call(countStock, await counting(count))
    expect(await shop.stockOf('Americano')).toEqual({ stock: count, held: 4 })
    await assertInvariants(server)
  }
  await owner.move(open, 'accept', 'ready')
  expect(await shop.stockOf('Americano')).toEqual({ stock: 2, held: 0 })
})

test('a first count from the product’s form holds them too, and is no lower than they are', async () => {
  const { shop, owner, form, order } = await openCounter()
  await order(4)
  const variants = form.variants.map((variant) => ({
    ...variant,
    offers: variant.offers.map((offer) => ({ ...offer, tracked: true, first_count: 3 })),
  }))
  await save(owner, { ...form, variants })
  expect(await shop.stockOf('Americano')).toEqual({ stock: 4, held: 4 })
  expect(await shop.stockOf('Americano', 'dago')).toEqual({ stock: 3, held: 0 })
})

test('so does one among the many counts of an import', async () => {
  const { shop, key, order } = await openCounter()
  await order(4)
  await server.services.db.transact((tx) => countMany(tx, shop.store.id, [{ ...key, stock: 5 }], server.now))
  expect(await shop.stockOf('Americano')).toEqual({ stock: 5, held: 4 })
})

test('an upgrade gives their holds to orders that an earlier release left without any', async () => {
  const { shop, key, order } = await openCounter()
  await order(4)
  await server.services.db.transact((tx) => openStock(tx, [{ ...key, stock: 3 }], server.now))
  const folder = new URL('../../src/server/platform/db/migrations/', import.meta.url)
  const name = (await readdir(folder)).find((file) => file.endsWith('_hold-for-open-orders.sql'))
  await server.query(await readFile(new URL(name!, folder), 'utf8'))
  expect(await shop.stockOf('Americano')).toEqual({ stock: 4, held: 4 })
})

test.runIf(onPostgres)(
  'a first count waits for an order that is being placed, and holds its units',
  async () => {
    const { shop, owner, guest, counting } = await openCounter()
    const [cart, count] = [
      await guest.checkout([await shop.line('Americano', { qty: 4 })]),
      await counting(5),
    ]
    await inTurn(server, POINTS.beforeSavingTheLines, [
      () => guest.send(placeOrder, cart),
      () => owner.send(countStock, count),
    ])
    expect(await shop.stockOf('Americano')).toEqual({ stock: 5, held: 4 })
  },
)

test.runIf(onPostgres)(
  'orders that are placed or made ready during a first count are measured against it',
  async () => {
    const { shop, owner, guest, counting, order } = await openCounter()
    const { id } = await owner.move(await order(4), 'accept')
    const [cart, count] = [
      await guest.checkout([await shop.line('Americano', { qty: 2 })]),
      await counting(5),
    ]
    const replies = await inTurn(server, POINTS.beforeRecordingTheAction, [
      () => owner.send(countStock, count),
      () => guest.send(placeOrder, cart),
      () => owner.send(moveOrder, { params: { id }, body: { event: 'ready' } }),
    ])
    expect(replies.map(outcomeOf)).toEqual(['ok', 'STOCK_NOT_ENOUGH', 'ok'])
    expect(await shop.stockOf('Americano')).toEqual({ stock: 1, held: 0 })
  },
)
