import { expect, test } from 'vitest'
import { rebase } from './rebase.ts'

const variant = (id: number | undefined, name: string, ...prices: number[]) => ({
  id,
  name,
  offers: prices.map((price, index) => ({ outlet_id: index + 1, price })),
})
const [small, large] = [variant(1, 'Small', 10, 10), variant(2, 'Large', 20, 20)]
const base = { name: 'Kopi', photos: ['a'], version: 'old', variants: [small, large] }

const merged = (mine: typeof base.variants, theirs: typeof base.variants) =>
  rebase({ ...base, variants: mine }, base, { ...base, variants: theirs }).variants

test("a field that was changed here stays, and the rest become the colleague's", () => {
  const theirs = { ...base, name: 'Kopi Susu', photos: ['b'], version: 'new' }
  expect(rebase({ ...base, photos: ['c'] }, base, theirs)).toEqual({ ...theirs, photos: ['c'] })
})

test("a colleague's change to another variant, field or outlet's price survives", () => {
  const mine = [variant(1, 'Small', 11, 10), large]
  const theirs = [variant(1, 'Regular', 15, 12), variant(2, 'Large', 25, 20)]
  expect(merged(mine, theirs)).toEqual([variant(1, 'Regular', 11, 12), variant(2, 'Large', 25, 20)])
})

test('what either side added stays, and what either side removed goes', () => {
  const [unsaved, saved] = [variant(undefined, 'Iced', 30), variant(3, 'Jumbo', 40)]
  expect(merged([small, large, unsaved], [small, saved])).toEqual([small, unsaved, saved])
  expect(merged([large], [small, large, saved])).toEqual([large, saved])
})

test('the order is that of whoever changed it', () => {
  const renamed = { ...small, name: 'Regular' }
  expect(merged([renamed, large], [large, small])).toEqual([large, renamed])
  expect(merged([large, small], [renamed, large])).toEqual([large, renamed])
})

test('a list is never left empty', () => {
  expect(merged([small], [large])).toEqual([small])
})

test('in a list of ids, what either side ticked or unticked stays so', () => {
  expect(rebase({ ids: [2, 3, 4] }, { ids: [1, 2, 3] }, { ids: [1, 2, 5] })).toEqual({ ids: [2, 4, 5] })
})
