import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyStock, onShelf, SEEDED, UNTRACKED } from './catalog.fixtures.ts'
import { stockLevel } from './stock-level.ts'
import { unitsLeft } from './stock.ts'

test('units held for other orders, and those already in the cart, cannot be added again', () => {
  expect(unitsLeft(onShelf(5, 2))).toBe(3)
  expect(unitsLeft(onShelf(3, 2), 1)).toBe(0)
})

test('an item whose stock is not counted never runs out', () => {
  expect(unitsLeft(UNTRACKED, 9_999)).toBe(Infinity)
})

test('an item marked sold out has none left, whatever the count says', () => {
  expect(unitsLeft({ ...onShelf(50), soldOut: true })).toBe(0)
  expect(unitsLeft({ ...UNTRACKED, soldOut: true })).toBe(0)
})

test('each unit put in the cart leaves one fewer, and never fewer than none', () => {
  fc.assert(
    fc.property(anyStock, fc.nat(30), (stock, inCart) => {
      expect(unitsLeft(stock, inCart)).toBe(Math.max(0, unitsLeft(stock) - inCart))
    }),
    SEEDED,
  )
})

test.each([
  [0, 'not_available'],
  [1, 'few_left'],
  [10, 'few_left'],
  [11, 'in_stock'],
  [Infinity, 'available'],
])('%d left is worded as %s', (left, level) => {
  expect(stockLevel(left)).toBe(level)
})
