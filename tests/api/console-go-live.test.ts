import { eq } from 'drizzle-orm'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { getCustomer } from '../../src/contract/shop/auth.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { refundOrder } from '../../src/contract/console/refunds.ts'
import { getDayReport } from '../../src/contract/console/reports.ts'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { getSetup, goLive } from '../../src/contract/console/settings.ts'
import { cancelOrder } from '../../src/contract/shop/orders.ts'
import { markRefundSent } from '../../src/contract/shop/payments.ts'
import { getPoints } from '../../src/contract/shop/points.ts'
import { onlyRow, type Tx } from '../../src/server/platform/db/database.ts'
import {
  readProviderKeys,
  saveProviderKeys,
} from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { correctStock } from '../../src/server/modules/inventory/stock-changes.ts'
import { countStock } from '../../src/server/modules/inventory/count-stock.ts'
import { lockStock, openStock, type StockLevel } from '../../src/server/modules/inventory/ledger.ts'
import { stockMovements } from '../../src/server/modules/inventory/tables.ts'
import { ON_THE_BILL, tillFor } from './support/bills.ts'
import { BITESHIP_KEYS } from './support/biteship.ts'
import { outcomeOf } from './support/client.ts'
import { KEYS } from './support/code-providers.ts'
import { walkIn } from './support/courier-shop.ts'
import { onPostgres } from './support/database.ts'
import { claim, OWN_ACCOUNTS, receive } from './support/direct.ts'
import { inTurn } from './support/in-turn.ts'
import { assertInvariants } from './support/invariants.ts'
import { BAYU, RINA, signIn, startRegistering } from './support/members.ts'
import { buy, by } from './support/payments.ts'
import { handTo, orderDelivery } from './support/riders.ts'
import { useServer } from './support/server.ts'
import { openShop, type Shop } from './support/shop.ts'
import { openRoom, sitDown, tableOnFloor } from './support/tables.ts'
import { LIVE_KEYS } from './support/xendit.ts'

const server = useServer({ secret: 'a secret for these tests' })

// The rule goes by the setting, so the same tests can run on the embedded database.
beforeEach(() => {
  server.services.config.databaseUrl = server.database.url ?? 'postgres://unused'
})

const confirming = ({ store }: Shop) => ({ body: { confirm: store.urlId } })

async function rowCounts(): Promise<Record<string, number>> {
  const tables = (await server.query(`
    select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname = 'public' and tablename not in ('activity', 'attempt_counts', 'courier_quotes')`)) as {
    name: string
  }[]
  const counts = [...tables, { name: 'pgboss.job' }].map(
    ({ name }) => `select '${name}' as name, count(*)::int from ${name}`,
  )
  const rows = (await server.query(counts.join(' union all '))) as { name: string; count: number }[]
  return Object.fromEntries(rows.map(({ name, count }) => [name, count]))
}

test('going live is refused on the embedded database, with nothing on sale, or unconfirmed', async () => {
  const bare = await openShop(server, { products: [], combos: [] })
  expect((await (await bare.staff()).refusal(goLive, confirming(bare))).message).toContain(
    'put a product on sale',
  )

  const shop = await openShop(server)
  const owner = await shop.staff()
  await buy(shop, by('CD'))
  expect((await owner.refusal(goLive, confirming(bare))).message).toBe(
    `To confirm, type ${shop.store.urlId}.`,
  )
  server.services.config.databaseUrl = null
  expect((await owner.refusal(goLive, confirming(shop))).message).toMatch(/PostgreSQL.+DATABASE_URL/)
  expect((await owner.call(getSetup, {})).data).toMatchObject({
    mode: 'test',
    embedded_database: true,
    test_orders: 1,
  })
})

test("it waits until nothing is owed for money paid to the store's own QRIS, which is real", async () => {
  const shop = await openShop(server, OWN_ACCOUNTS)
  const owner = await shop.staff()
  const whyNot = async () => (await owner.refusal(goLive, confirming(shop))).message
  const { order: unclaimed, shopper, params } = await buy(shop, by('MQ'))
  expect(await whyNot()).toContain(`: ${unclaimed.order_no}.`)
  await shopper.call(cancelOrder, { params })
  const claimed = await claim(await buy(shop, by('MQ')))
  expect(await whyNot()).toContain(`: ${claimed.order_no}.`)

  const paid = await receive(owner, claimed, 15_000)
  expect(await whyNot()).toContain(paid.order_no)
  const { refunds } = await receive(owner, await owner.move(paid, 'ready', 'hand_over'), 5000)
  expect(await whyNot()).toContain(paid.order_no)

  await owner.call(markRefundSent, { params: { id: paid.id, refund_id: refunds[0]!.id } })
  expect((await owner.call(goLive, confirming(shop))).data).toMatchObject({ mode: 'live' })
})

describe('an order for which real money was received', () => {
  const SERVE = ['ready', 'hand_over'] as const
  const numbersIn = async ({ store }: Shop) =>
    (
      (await server.query('select number from orders where store_id = $1 order by id', [store.id])) as {
        number: string
      }[]
    ).map(({ number }) => number)

  test('stays, with its shopper, its takings and the stock that it took', async () => {
    const shop = await openShop(server, OWN_ACCOUNTS)
    const owner = await shop.staff()
    const real = await buy(shop, by('MQ'), 'Croissant')
    await owner.move(await real.shopper.order([await shop.line('Croissant')]), 'accept', ...SERVE)
    await buy(shop, by('CD'), 'Croissant')
    await owner.move(await receive(owner, real.order, 18_500), ...SERVE)
    const { data: setup } = await owner.call(getSetup, {})
    expect(setup).toMatchObject({ test_orders: 2, test_customers: 1, kept_orders: 1 })

    await owner.call(goLive, confirming(shop))
    expect(await numbersIn(shop)).toEqual([real.order.order_no])
    expect(await real.now()).toMatchObject({ status_mark: 'picked_up', is_paid: 1 })
    expect((await owner.call(getDayReport, { query: { url_id: 'kemang' } })).data).toMatchObject({
      sales: { amount: 18_500 },
      takings: [{ code: 'MQ', amount: 18_500 }],
    })
    const firsts = 'select from book_entries where order_id = $1 and shopper_id = order_id'
    expect(await server.query(firsts, [real.order.id])).toHaveLength(1)
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 4, held: 0 })
    await assertInvariants(server)
  })

  test('keeps the ledger whole if tracking ended while it held stock', async () => {
    const shop = await openShop(server, OWN_ACCOUNTS)
    const owner = await shop.staff()
    const { order } = await buy(shop, by('MQ'), 'Croissant')
    await buy(shop, by('CD'), 'Croissant')
    await server.services.db.transact(async (tx) => {
      const [hold] = await tx.select().from(stockMovements).where(eq(stockMovements.orderId, order.id))
      await countStock(tx, shop.store.id, [{ ...hold!, stock: null }], server.now)
    })
    await owner.move(await receive(owner, order, 18_500), ...SERVE)
    await owner.call(goLive, confirming(shop))
    expect(await numbersIn(shop)).toEqual([order.order_no])
    await assertInvariants(server)
  })

  test('is waited for while its receipt can be undone', async () => {
    const shop = await openShop(server, OWN_ACCOUNTS)
    const owner = await shop.staff()
    const late = await buy(shop, by('MQ'))
    await late.shopper.call(cancelOrder, { params: late.params })
    await receive(owner, await late.now(), 15_000, { undoable: true })
    expect((await owner.refusal(goLive, confirming(shop))).message).toContain(late.order.order_no)
  })

  test('leaves no debt of points that a test order earned', async () => {
    const shop = await openShop(server, {
      ...OWN_ACCOUNTS,
      loyalty: { spendPerPoint: 10_000, pointValue: 100 },
      members: [RINA],
    })
    const [owner, rina] = [await shop.staff(), await signIn(shop)]
    const items = [await shop.line('Americano')]
    await owner.move(await rina.order(items), 'accept', ...SERVE, 'complete')
    const order = await rina.order(items, 'kemang', { payment: by('MQ'), use_points: 1 })
    await owner.move(await receive(owner, order, order.total_amount), ...SERVE)
    await owner.call(goLive, confirming(shop))
    expect((await rina.call(getPoints, { query: {} })).data).toMatchObject({
      balance: 0,
      entries: [{ points: 1 }, { points: -1 }],
    })
    await assertInvariants(server)
  })

  test("stays with its rounds if it is a table's bill, and they can still be refunded", async () => {
    const shop = await openRoom(server, { billsAtEnd: true }, OWN_ACCOUNTS)
    const [owner, diner] = [await shop.staff(), await sitDown(shop)]
    const round = await diner.round([await shop.line('Americano')], ON_THE_BILL)
    await owner.move(round, 'accept', ...SERVE)
    await tillFor(owner, (await tableOnFloor(owner)).sitting!.id).settle('MQ')
    await owner.call(goLive, confirming(shop))
    expect(await numbersIn(shop)).toEqual([round.order_no, expect.any(String)])
    const { data } = await owner.call(refundOrder, {
      params: { id: round.id },
      body: { by: 'lines', lines: [{ position: 0, qty: 1 }], reason: 'Stale', seen_credit_notes: 0 },
    })
    expect(data).toMatchObject({ table_name: 'Meja 1', credit_notes: [{ amount: 15_000 }] })
    await assertInvariants(server)
  })
})

test('it leaves no row of the test trade in any table, and every row of another store', async () => {
  const neighbour = await buy(await openShop(server), by('OQ'), 'Croissant')
  const buyer = await walkIn(server, {
    members: [{ ...RINA, points: 5 }],
    vouchers: [{ title: 'Hemat', code: 'HEMAT', amount: 5000, usageLimit: 1 }],
  })
  const { shop } = buyer
  const owner = await shop.staff()
  const before = await rowCounts()

  const rina = await signIn(shop)
  const lines = [await shop.line('Croissant', { qty: 2 }), await shop.line('Kopi Susu', { variant: 'Large' })]
  await owner.move(
    await rina.order(lines, 'kemang', { discount_voucher_code: 'HEMAT' }),
    'accept',
    'ready',
    'hand_over',
    'complete',
  )
  const refunded = await owner.move(
    await rina.order([await shop.line('Last Slice')]),
    'accept',
    'ready',
    'hand_over',
  )
  await owner.call(moveOrder, { params: { id: refunded.id }, body: { event: 'cancel', reason: 'Dropped' } })
  await buy(shop, by('OQ'), 'Croissant')
  await buyer.acceptedOrder('antar-contoh:same_day')
  await handTo(owner, await owner.move(await orderDelivery(buyer), 'accept'))
  await startRegistering(await shop.visitor(), BAYU)
  const traded = await rowCounts()
  const touched = ['payments', 'refunds', 'payment_attempts', 'courier_bookings', 'riders', 'one_time_codes']
  expect(touched.filter((table) => traded[`public.${table}`]! > before[`public.${table}`]!)).toEqual(touched)

  expect((await owner.call(goLive, confirming(shop))).data).toMatchObject({ mode: 'live', has_orders: false })
  const after = await rowCounts()
  const differences = Object.keys(after).flatMap((name) =>
    after[name] === before[name] ? [] : [[name, after[name]! - before[name]!]],
  )
  // The member and the guest were there from the start.
  expect(Object.fromEntries(differences)).toEqual({
    'public.customers': -2,
    'public.customer_logins': -1,
    'public.token_pairs': -1,
    'public.addresses': -1,
    'public.point_entries': -1,
  })
  expect([await shop.stockOf('Croissant'), await shop.stockOf('Last Slice')]).toEqual([
    { stock: 5, held: 0 },
    { stock: 1, held: 0 },
  ])
  await assertInvariants(server)
  expect(
    await server.query('select name, sold_count::int from products where store_id = $1 and sold_count > 0', [
      shop.store.id,
    ]),
  ).toEqual([{ name: 'Kopi Susu', sold_count: 1290 }])
  expect((await rina.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')
  expect(await neighbour.summary()).toBe('waiting_for_payment P')
})

test.each([
  ['a count', 20, (tx, level) => correctStock(tx, level, 'count', 20 - level.stock, server.now)],
  ['a delivery', 15, (tx, level) => correctStock(tx, level, 'adjust', 10, server.now)],
  [
    'tracking starting afresh',
    8,
    async (tx, level, storeId) => {
      await countStock(tx, storeId, [{ ...level, stock: null }], server.now)
      await openStock(tx, [{ outletId: level.outletId, variantId: level.variantId, stock: 8 }], server.now)
    },
  ],
] satisfies [string, number, (tx: Tx, level: StockLevel, storeId: number) => Promise<void>][])(
  'with %s between test sales, the stock of 5 ends at %i',
  async (_, stock, correct) => {
    const shop = await openShop(server)
    const owner = await shop.staff()
    const sell = async () => owner.move((await buy(shop, by('CD'), 'Croissant')).order, 'accept', 'ready')
    await sell()
    const { order } = await buy(shop, by('CD'), 'Croissant')
    await server.services.db.transact(async (tx) => {
      const [hold] = await tx.select().from(stockMovements).where(eq(stockMovements.orderId, order.id))
      await correct(tx, onlyRow(await lockStock(tx, hold!.outletId, [hold!.variantId])), shop.store.id)
    })
    await sell()
    await owner.call(goLive, confirming(shop))
    expect(await shop.stockOf('Croissant')).toEqual({ stock, held: 0 })
    await assertInvariants(server)
  },
)

test('an online order that is discarded while its charge is being made is told that its login is over', async () => {
  const shop = await openShop(server)
  const [owner, guest] = [await shop.staff(), await shop.guest()]
  const request = await guest.checkout([await shop.line('Americano')], 'kemang', { payment: by('OQ') })
  const client: { query: (...call: unknown[]) => Promise<unknown> } = Reflect.get(
    server.services.db._.session,
    'client',
  )
  const query = client.query.bind(client)
  vi.spyOn(client, 'query').mockImplementation(async (...call) => {
    if (JSON.stringify(call[0]).includes('sandbox_charges')) await owner.call(goLive, confirming(shop))
    return query(...call)
  })
  expect((await guest.refusal(placeOrder, request)).tag).toBe('TOKEN_INVALID')
})

test('development keys are removed, and the others stay', async () => {
  const shop = await openShop(server)
  const { id } = shop.store
  await saveProviderKeys(server.services, id, 'xendit', LIVE_KEYS)
  await saveProviderKeys(server.services, id, 'biteship', BITESHIP_KEYS)
  await saveProviderKeys(server.services, id, 'twilio', KEYS.twilio)
  await (await shop.staff()).call(goLive, confirming(shop))
  expect(await readProviderKeys(server.services, id)).toEqual({ xendit: LIVE_KEYS, twilio: KEYS.twilio })
})

test('a live store with no keys sells for cash, and going live again loses no real order', async () => {
  const shop = await openShop(server)
  const owner = await shop.staff()
  await owner.call(goLive, confirming(shop))
  await expect(buy(shop, by('OQ'))).rejects.toThrow('PAYMENT_NOT_AVAILABLE')
  const purchase = await buy(shop, by('CD'), 'Croissant')
  await owner.call(goLive, confirming(shop))
  await owner.move(purchase.order, 'accept', 'ready', 'hand_over')
  expect(await purchase.summary()).toBe('picked_up cash')
  expect(await shop.stockOf('Croissant')).toEqual({ stock: 4, held: 0 })
})

describe.runIf(onPostgres)('an order placed at the same moment', () => {
  test.each([
    ['is discarded if it began first', 'stock_levels', ['order', 'live'], ['ok', 'ok']],
    ['is refused if going live began first', 'stores', ['live', 'order'], ['ok', 'TOKEN_INVALID']],
  ] as const)('%s', async (_, locked, turns, outcomes) => {
    const shop = await openShop(server)
    const [owner, guest] = [await shop.staff(), await shop.guest()]
    const checkout = await guest.checkout([await shop.line('Croissant')])
    const tasks = {
      order: async () => {
        const outcome = outcomeOf(await guest.send(placeOrder, checkout))
        // Its reply is read after it is saved, by when it may have been discarded.
        return outcome === 'ORDER_NOT_FOUND' ? 'ok' : outcome
      },
      live: async () => outcomeOf(await owner.send(goLive, confirming(shop))),
    }
    expect(
      await inTurn(
        server,
        `select from ${locked} for no key update`,
        turns.map((name) => tasks[name]),
      ),
    ).toEqual(outcomes)
    expect((await owner.call(getSetup, {})).data).toMatchObject({ mode: 'live', has_orders: false })
    expect(await shop.stockOf('Croissant')).toEqual({ stock: 5, held: 0 })
    await assertInvariants(server)
  })
})
