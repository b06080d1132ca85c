import { expect, test } from 'vitest'
import { billedKilometres, storeDelivery } from './delivery.ts'

const TERMS = { freeRadiusKm: 3, maxRadiusKm: 10, minimumOrder: 40_000, costPerKm: 2500 }

test.each([
  [0, 1],
  [400, 1],
  [1000, 1],
  [1499, 1],
  [1500, 2],
  [7480, 7],
])('%i m is billed as %i km', (metres, kilometres) => {
  expect(billedKilometres(metres)).toBe(kilometres)
})

test.each([
  [3000, 0, null],
  [3400, 0, null],
  [3500, 2500, null],
  [10_000, 17_500, null],
  [10_001, 17_500, 'too_far'],
])('delivery over %i m costs %i, with refusal %s', (metres, cost, refusal) => {
  expect(storeDelivery(TERMS, metres, 40_000)).toEqual({ cost, refusal })
})

test('a free radius that ends between kilometres is still free to its last metre', () => {
  expect(storeDelivery({ ...TERMS, freeRadiusKm: 2.6 }, 2600, 40_000).cost).toBe(0)
  expect(storeDelivery({ ...TERMS, freeRadiusKm: 2.6 }, 2601, 40_000).cost).toBe(1000)
})

test('a rupiah under the minimum order is refused', () => {
  expect(storeDelivery(TERMS, 500, 39_999).refusal).toBe('under_minimum')
})
