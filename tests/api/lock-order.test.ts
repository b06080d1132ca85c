import { afterEach, beforeAll, describe, expect, test } from 'vitest'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { closeSitting } from '../../src/contract/console/tables.ts'
import { saveProviderKeys } from '../../src/server/modules/stores/provider-keys/provider-keys.ts'
import { ON_THE_BILL, payBill, tillFor } from './support/bills.ts'
import { type Doing, openBusyShop, type Row } from './support/busy-shop.ts'
import { outcomeOf } from './support/client.ts'
import { onPostgres } from './support/database.ts'
import { inTurn } from './support/in-turn.ts'
import { assertInvariants } from './support/invariants.ts'
import { useMidtrans } from './support/midtrans.ts'
import { by, rigFor, useServerWith } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { openShop } from './support/shop.ts'
import { openRoom, sitDown, tableOnFloor } from './support/tables.ts'

/** The third is a row that both need, and the last what the second may be told. The first always succeeds. */
// oxfmt-ignore
const MEETINGS: [Doing, Doing, Row, string?][] = [
  ['ordering buns', 'ordering buns backwards', "the first bun's stock"],
  ['ordering buns backwards', 'ordering buns', "the second bun's stock"],
  ['ordering buns', 'rejecting buns', "the first bun's stock"],
  ['selling buns', 'ordering buns', "the second bun's stock"],
  ['restocking buns', 'selling buns', "the first bun's stock"],
  ['selling drinks', 'selling drinks backwards', 'the first drink'],
  ['adjusting stock', 'selling buns', "the second bun's stock"],
  ['selling buns', 'editing a bun', "the second bun's stock"],
  ['editing a bun', 'selling buns', 'the second bun'],
  ['selling buns', 'deleting a bun', "the second bun's stock"],
  ['deleting a bun', 'rejecting buns', 'the second bun'],
  ['selling drinks', 'moving a drink', 'the first drink'],
  ['selling drinks', 'importing', 'the first drink'],
  ['ordering buns', 'importing', "the first bun's stock"],
  ['importing', 'ordering buns', "the first bun's stock"],
  ['selling buns', 'going live', "the first bun's stock"],
  ['going live', 'selling buns', "the first bun's stock", 'ORDER_NOT_FOUND'],
  ['going live', 'signing in', 'the orders', 'TOKEN_INVALID'],
  ['going live', 'deleting an account', 'the orders', 'TOKEN_INVALID'],
]

describe.runIf(onPostgres)('no deadlock comes of', () => {
  const server = useServer({ databaseUrl: process.env.TEST_DATABASE_URL })
  afterEach(() => assertInvariants(server))
  // With a real menu's worth of rows, the planner walks the table rather than the list that it is given.
  beforeAll(async () => {
    const products = Array.from({ length: 200 }, (_, index) => ({
      name: `Filler ${index}`,
      variants: [{ price: 1000 }],
    }))
    await openShop(server, { products, combos: [] })
  })

  test.for(MEETINGS)('%s and then %s, both stopped at %s', async ([first, second, row, answer = 'ok']) => {
    const { prepare, rows, shuffle } = await openBusyShop(server)
    const tasks = [await prepare[first](), await prepare[second]()]
    await shuffle()
    const replies = await inTurn(server, `${rows[row]} for no key update`, tasks)
    expect(replies.map(outcomeOf)).toEqual(['ok', answer])
  })
})

describe.runIf(onPostgres)("no deadlock comes of a table's rounds, with", () => {
  const midtrans = useMidtrans()
  const { server, deliver } = rigFor(useServerWith(midtrans), midtrans)

  /** A party whose first round, a tart, is being made. */
  async function seat() {
    const products = ['Bun', 'Tart'].map((name) => ({ name, variants: [{ price: 20_000, stock: 9 }] }))
    const shop = await openRoom(server, { billsAtEnd: true }, { products, combos: [] })
    await saveProviderKeys(server.services, shop.store.id, midtrans.id, midtrans.keys.test)
    const [staff, diner, guest] = [await shop.staff(), await sitDown(shop), await shop.guest()]
    const [bun, tart] = [await shop.line('Bun'), await shop.line('Tart')]
    const round = async (line: typeof bun) => staff.move(await diner.round([line], ON_THE_BILL), 'accept')
    const first = await round(tart)
    const till = tillFor(staff, (await tableOnFloor(staff)).sitting!.id)
    return {
      shop,
      bun,
      tart,
      till,
      first,
      round,
      payByCard: async () => {
        await payBill(diner, by('CC'))
        await deliver(shop, midtrans.last.pay())
      },
      holdCancel: ({ id }: { id: number }) =>
        staff.call(moveOrder, { params: { id }, body: { event: 'cancel', reason: 'Left', undoable: true } }),
      close: () => staff.call(closeSitting, { params: till.params }),
      chargeBack: async () => expect(await deliver(shop, midtrans.last.chargeBack())).toBe(200),
      orderBoth: () => guest.order([bun, tart]),
      atTheTarts: (tasks: (() => Promise<unknown>)[]) =>
        inTurn(
          server,
          'select from stock_levels where variant_id = (select max(variant_id) from stock_levels) for no key update',
          tasks,
        ),
      reversals: () =>
        server.query('select from reversals join orders on orders.id = order_id where store_id = $1', [
          shop.store.id,
        ]),
    }
  }

  test('closing it and then a chargeback', async () => {
    const table = await seat()
    await table.till.settle('CD')
    const second = await table.round(table.tart)
    await table.payByCard()
    for (const round of [table.first, second]) await table.holdCancel(round)
    await table.atTheTarts([table.close, table.chargeBack])
    expect(await table.reversals()).toHaveLength(1)
    expect(await table.shop.stockOf('Tart')).toEqual({ stock: 9, held: 0 })
  })

  test('closing it and then an order', async () => {
    const table = await seat()
    for (const round of [table.first, await table.round(table.bun)]) await table.holdCancel(round)
    await table.atTheTarts([table.close, table.orderBoth])
    expect(await table.shop.stockOf('Bun')).toEqual({ stock: 9, held: 1 })
  })

  test('a chargeback and then an order', async () => {
    const table = await seat()
    await table.round(table.bun)
    await table.payByCard()
    await table.atTheTarts([table.chargeBack, table.orderBoth])
    expect(await table.reversals()).toHaveLength(1)
    expect(await table.shop.stockOf('Bun')).toEqual({ stock: 9, held: 1 })
  })
})
