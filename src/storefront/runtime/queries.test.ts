import { expect, test, vi } from 'vitest'
import { ApiError } from '../../contract/api-error.ts'
import { pagedQuery, readPage } from './paging.ts'
import { createQueries } from './queries.ts'

function slowQuery() {
  const pending: { resolve: (data: string) => void; reject: (error: Error) => void }[] = []
  const load = () => new Promise<string>((resolve, reject) => pending.push({ resolve, reject }))
  return { query: { key: 'k', load }, pending }
}

test('a reply that comes late never replaces a newer one', async () => {
  const queries = createQueries(() => 0)
  const { query, pending } = slowQuery()
  const loads = [queries.reload(query), queries.reload(query)]
  pending[1]!.resolve('newer')
  await loads[1]
  pending[0]!.resolve('older')
  await loads[0]
  expect(queries.watch(query).get()).toEqual({ data: 'newer', loading: false })
})

test('a failed reload keeps the last good data', async () => {
  const queries = createQueries(() => 0)
  const { query, pending } = slowQuery()
  queries.put(query, 'good')
  const load = queries.reload(query)
  pending[0]!.reject(new Error('down'))
  expect(await load).toEqual({ data: 'good', error: new Error('down'), loading: false })
})

test('data is loaded again only once it is too old', async () => {
  let now = 0
  const queries = createQueries(() => now)
  const query = { key: 'k', load: vi.fn<() => Promise<number>>(async () => now) }
  for (now of [0, 999, 1000]) await Promise.all([queries.ensure(query, 1000), queries.ensure(query, 1000)])
  expect(query.load).toHaveBeenCalledTimes(2)
})

test('a list grows by pages without repeating a row, and reloads as many pages as it had', async () => {
  const queries = createQueries(() => 0)
  const asked: number[] = []
  const list = pagedQuery('k', async (page) => {
    asked.push(page)
    return { rows: [{ id: page }, { id: page + 1 }], total: 4, hasMore: page < 3 }
  })
  await queries.ensure(list)
  const { data } = await queries.reload(list.grownTo(9))
  expect(data).toMatchObject({ rows: [{ id: 1 }, { id: 2 }, { id: 3 }, { id: 4 }], hasMore: false })
  await queries.reload(list)
  expect(asked).toEqual([1, 2, 3, 1, 2, 3])
})

test('a plain 404 is an empty list, and an unknown outlet is not', async () => {
  const failing = (tag: string) => readPage(Promise.reject(new ApiError(tag, 404)), (row) => row)
  expect(await failing('')).toEqual({ rows: [], total: 0, hasMore: false })
  await expect(failing('OUTLET_NOT_FOUND')).rejects.toBeInstanceOf(ApiError)
})
