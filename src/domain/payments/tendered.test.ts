import { expect, test } from 'vitest'
import { likelyTendered, tenderedRefusal } from './tendered.ts'

test.each([
  [8000, [10_000, 20_000, 50_000, 100_000]],
  [18_500, [20_000, 50_000, 100_000]],
  [43_000, [50_000, 60_000, 100_000]],
  [50_000, [60_000, 100_000]],
  [100_000, []],
  [137_500, [140_000, 150_000, 200_000]],
])('a total of %i is likely to be paid with %j', (total, sums) => {
  expect(likelyTendered(total)).toEqual(sums)
})

test('every likely sum may be handed over', () => {
  for (let total = 1; total < 400_000; total += 997)
    expect(likelyTendered(total).filter((sum) => tenderedRefusal(total, sum))).toEqual([])
})

test('what is handed over covers the total, with less than the largest note to spare', () => {
  const reasons = [54_999, 55_000, 154_999, 155_000].map((sum) => tenderedRefusal(55_000, sum)?.reason)
  expect(reasons).toEqual(['tendered_too_little', undefined, undefined, 'tendered_too_much'])
})
