import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineKey } from '../../../domain/catalog/line.ts'
import {
  checkedAmong,
  refreshLine,
  removeOrdered,
  replaceLine,
  setChecked,
  setLineNote,
  setQuantity,
} from './cart-edits.ts'
import { memoryStore } from '../../runtime/platform.ts'
import { lineOf, testShop } from '../../shop.fixtures.ts'
import { storageKey } from '../../runtime/storage-key.ts'

const KEY = storageKey('https://shop.test', 'demo', 'cart')

function cartFrom(stored: string) {
  const local = memoryStore()
  local.set(KEY, stored)
  return testShop(undefined, { local }).cart.$contents.get()
}

const quantities = ({ cart }: ReturnType<typeof testShop>) =>
  cart.$contents.get().lines.map((line) => line.quantity)

test('the same thing merges, and another note is another line', () => {
  const shop = testShop()
  for (const note of ['', '', 'Es sedikit']) shop.cart.add('kemang', lineOf({ note }))
  expect(quantities(shop)).toEqual([2, 1])
})

test('a refused addition from another outlet leaves the cart alone', () => {
  const shop = testShop()
  shop.cart.add('kemang', lineOf())
  expect(shop.cart.add('tebet', lineOf({ quantity: 5 }, 2))).toMatchObject({ reason: 'stock_is_not_enough' })
  expect(shop.cart.$contents.get()).toMatchObject({ outlet: 'kemang', lines: [{ quantity: 1 }] })
})

test('a line over its stock can be lowered step by step, but not under its minimum', () => {
  const shop = testShop()
  const line = lineOf({ quantity: 6, minOrder: 2 })
  shop.cart.add('kemang', line)
  refreshLine(shop.cart, lineOf({ minOrder: 2 }, 3))
  expect(setQuantity(shop.cart, lineKey(line), 7)).toMatchObject({ reason: 'stock_is_not_enough' })
  expect(setQuantity(shop.cart, lineKey(line), 5)).toBeNull()
  expect(setQuantity(shop.cart, lineKey(line), 1)).toMatchObject({ reason: 'qty_min' })
  expect(quantities(shop)).toEqual([5])
})

test('zero is never stored, even for a line whose product has since sold out', () => {
  const shop = testShop()
  shop.cart.add('kemang', lineOf({ note: 'a', maxOrder: 9, quantity: 4 }))
  shop.cart.add('kemang', lineOf({ note: 'b' }))
  refreshLine(shop.cart, lineOf({ note: 'b', maxOrder: 2 }, 0))
  expect(setQuantity(shop.cart, lineKey(lineOf({ note: 'b' })), 0)).toMatchObject({ reason: 'qty_min' })
  expect(quantities(shop)).toEqual([4, 1])
})

test('an order takes only what was ordered', () => {
  const shop = testShop()
  shop.cart.add('kemang', lineOf({ quantity: 3 }))
  shop.cart.add('kemang', lineOf({ variantId: 2 }))
  removeOrdered(shop.cart, 'kemang', [lineOf({ quantity: 2 })])
  expect(quantities(shop)).toEqual([1, 1])
})

test('a line stays unchecked through a new price, until it is added again', () => {
  const shop = testShop()
  const checked = () => checkedAmong(shop.cart.$contents.get().lines)
  shop.cart.add('kemang', lineOf())
  setChecked(shop.cart, [lineKey(lineOf())], false)
  refreshLine(shop.cart, lineOf({ unitPrice: 21_000 }))
  expect(checked()).toEqual([])
  shop.cart.add('kemang', lineOf())
  expect(checked()).toMatchObject([{ quantity: 2 }])
})

test('an edited line replaces itself, and merges with a line that it has become', () => {
  const shop = testShop()
  shop.cart.add('kemang', lineOf({ note: 'a', quantity: 2 }, 5))
  shop.cart.add('kemang', lineOf({ note: 'b', quantity: 2 }, 5))
  const key = lineKey(lineOf({ note: 'a' }))
  expect(replaceLine(shop.cart, key, lineOf({ note: 'a', quantity: 4 }, 5))).toMatchObject({ left: 3 })
  expect(replaceLine(shop.cart, key, lineOf({ note: 'a', quantity: 3 }, 5))).toBeNull()
  expect(quantities(shop)).toEqual([3, 2])
  expect(replaceLine(shop.cart, key, lineOf({ note: 'b', quantity: 3 }, 5))).toBeNull()
  expect(shop.cart.$contents.get().lines).toMatchObject([{ note: 'b', quantity: 5 }])
})

test('a note that is still being typed merges no lines', () => {
  const shop = testShop()
  for (const note of ['', 'Es']) shop.cart.add('kemang', lineOf({ note }))
  expect(setLineNote(shop.cart, lineKey(lineOf()), 'Es')).toBe(false)
  expect(setLineNote(shop.cart, lineKey(lineOf()), 'Es sedikit')).toBe(true)
  expect(shop.cart.$contents.get().lines.map((line) => line.note)).toEqual(['Es sedikit', 'Es'])
})

test('the two hundred and first line is refused', () => {
  const shop = testShop()
  const results = Array.from({ length: 201 }, (_, index) =>
    shop.cart.add('kemang', lineOf({ variantId: index + 1 })),
  )
  expect(results.filter(Boolean)).toEqual([{ reason: 'cart_full', limit: 200 }])
})

test('a tab adds to what another tab wrote, even before it hears of it', () => {
  const local = memoryStore()
  const tabs = [testShop(undefined, { local }), testShop(undefined, { local })]
  for (const tab of tabs) tab.cart.add('kemang', lineOf())
  expect(quantities(tabs[1]!)).toEqual([2])
})

test('a damaged saved cart keeps its good lines', () => {
  const lines = [null, lineOf(), { ...lineOf(), quantity: -1 }, 'text']
  expect(cartFrom(JSON.stringify({ version: 1, data: { outlet: 'kemang', lines, notes: 5 } }))).toEqual({
    outlet: 'kemang',
    lines: [lineOf()],
    notes: '',
  })
})

test('nothing in storage can stop a shop from opening', () => {
  const stored = fc.oneof(
    fc.string(),
    fc.json(),
    fc.jsonValue().map((data) => JSON.stringify({ version: 1, data })),
  )
  fc.assert(
    fc.property(stored, (text) => {
      expect(cartFrom(text).lines).toEqual([])
    }),
    { seed: 20_261 },
  )
})
