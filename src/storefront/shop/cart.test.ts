import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineKey } from '../../domain/line.ts'
import { memoryStore } from './platform.ts'
import { lineOf, testShop } from './shop.fixtures.ts'
import { storageKey } from './storage-key.ts'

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
  shop.cart.refresh(lineOf({ minOrder: 2 }, 3))
  expect(shop.cart.setQuantity(lineKey(line), 7)).toMatchObject({ reason: 'stock_is_not_enough' })
  expect(shop.cart.setQuantity(lineKey(line), 5)).toBeNull()
  expect(shop.cart.setQuantity(lineKey(line), 1)).toMatchObject({ reason: 'qty_min' })
  expect(quantities(shop)).toEqual([5])
})

test('zero is never stored, even for a line whose product has since sold out', () => {
  const shop = testShop()
  shop.cart.add('kemang', lineOf({ note: 'a', maxOrder: 9, quantity: 4 }))
  shop.cart.add('kemang', lineOf({ note: 'b' }))
  shop.cart.refresh(lineOf({ note: 'b', maxOrder: 2 }, 0))
  expect(shop.cart.setQuantity(lineKey(lineOf({ note: 'b' })), 0)).toMatchObject({ reason: 'qty_min' })
  expect(quantities(shop)).toEqual([4, 1])
})

test('an order takes only what was ordered', () => {
  const shop = testShop()
  shop.cart.add('kemang', lineOf({ quantity: 3 }))
  shop.cart.add('kemang', lineOf({ variantId: 2 }))
  shop.cart.removeOrdered('kemang', [lineOf({ quantity: 2 })])
  expect(quantities(shop)).toEqual([1, 1])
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
