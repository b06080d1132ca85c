import { beforeAll, beforeEach, expect, test } from 'vitest'
import type { Tx } from '../../src/server/platform/db/database.ts'
import { useServer } from './support/server.ts'

const server = useServer()
const add = (tx: Tx, count: number) => tx.send('insert into tallies values ($1)', [count])
const tallies = () => server.query('select count from tallies order by count')

beforeAll(() => server.query('create table tallies (count integer constraint counts_up check (count > 0))'))
beforeEach(() => server.query('delete from tallies'))

test('a later statement sees what was sent, and the commit keeps it', async () => {
  const { rows } = await server.services.db.transact(async (tx) => {
    await add(tx, 1)
    const seen = await tx.executeSql('select count from tallies')
    await add(tx, 2)
    return seen
  })
  expect(rows).toEqual([{ count: 1 }])
  expect(await tallies()).toEqual([{ count: 1 }, { count: 2 }])
})

test.each([
  ['the commit', async () => {}],
  ['another that is sent', (tx: Tx) => add(tx, 2)],
  ['a query', (tx: Tx) => tx.executeSql('select 1')],
])('one that fails before %s undoes the transaction, with its own error', async (_, next) => {
  const { db } = server.services
  const failing = db.transact(async (tx) => {
    await add(tx, 1)
    await add(tx, -1)
    await next(tx)
  })
  await expect(failing).rejects.toMatchObject({ constraint: 'counts_up' })
  await db.transact((tx) => add(tx, 3))
  expect(await tallies()).toEqual([{ count: 3 }])
})
