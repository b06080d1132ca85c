import { afterEach, beforeAll, describe, expect, test } from 'vitest'
import { type Doing, openBusyShop, type Row } from './support/busy-shop.ts'
import { outcomeOf } from './support/client.ts'
import { onPostgres } from './support/database.ts'
import { inTurn } from './support/in-turn.ts'
import { assertInvariants } from './support/invariants.ts'
import { useServer } from './support/server.ts'
import { openShop } from './support/shop.ts'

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
