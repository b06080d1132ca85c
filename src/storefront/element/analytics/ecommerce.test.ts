import { beforeEach, expect, test, vi } from 'vitest'
import { aCombo, aProduct } from '../../../domain/catalog/catalog.fixtures.ts'
import { lineKey } from '../../../domain/catalog/line.ts'
import type { Order } from '../../entities/order/order.ts'
import {
  refreshLine,
  removeOrdered,
  replaceLine,
  setChecked,
  setLineNote,
  setQuantity,
} from '../../entities/cart/cart-edits.ts'
import { createCart } from '../../entities/cart/cart.ts'
import { memoryStore } from '../../runtime/platform.ts'
import { HOME } from '../../runtime/routing/routes.ts'
import { lineOf, testShop } from '../../shop.fixtures.ts'
import { createStorage } from '../../runtime/storage.ts'
import { createTracker } from './ecommerce.ts'

let dataLayer
beforeEach(() => void vi.stubGlobal('dataLayer', (dataLayer = [])))

const sent = () => dataLayer.filter(({ event }) => event)
const moves = () =>
  sent().map(({ event, ecommerce }) => [event, ecommerce.value, ecommerce.items[0].quantity])

test('a cart’s edits are told by the units that came or went', () => {
  const cart = createCart(createStorage(memoryStore(), String), createTracker(testShop()))
  const large = lineOf({ variantId: 2, variantName: 'Large', unitPrice: 25_000 })
  cart.add('kemang', lineOf({ quantity: 2 }))
  setQuantity(cart, lineKey(lineOf()), 5)
  setQuantity(cart, lineKey(lineOf()), 4)
  replaceLine(cart, lineKey(lineOf()), large)
  cart.clear()
  expect(moves()).toEqual([
    ['add_to_cart', 40_000, 2],
    ['add_to_cart', 60_000, 3],
    ['remove_from_cart', 20_000, 1],
    ['remove_from_cart', 80_000, 4],
    ['add_to_cart', 25_000, 1],
    ['remove_from_cart', 25_000, 1],
  ])
  expect(dataLayer.filter((_, index) => index % 2 === 0)).toEqual(Array(6).fill({ ecommerce: null }))
})

test('a note, a tick, a new price, an order and another tab’s edit are neither adding nor removing', () => {
  const local = memoryStore()
  const storage = createStorage(local, String)
  const cart = createCart(storage, createTracker(testShop()))
  createCart(createStorage(local, String), () => {}).add('kemang', lineOf())
  storage.sync()
  setChecked(cart, [lineKey(lineOf())], true)
  refreshLine(cart, lineOf({ unitPrice: 21_000 }))
  setLineNote(cart, lineKey(lineOf()), 'Untuk Sari')
  removeOrdered(cart, 'kemang', cart.$contents.get().lines)
  expect(cart.$contents.get().lines).toEqual([])
  expect(dataLayer).toEqual([])
})

test('a list tells of each item once, at most 200 at a time, and never of what was searched for', () => {
  const track = createTracker(testShop())
  const products = Array.from({ length: 230 }, (_, index) => aProduct({ id: index + 1 }))
  track('list', HOME, [aCombo({ id: 1 }), ...products.slice(0, 20)])
  track('list', HOME, [aCombo({ id: 1 }), ...products])
  track('list', HOME, [aCombo({ id: 1 }), ...products])
  track('list', { ...HOME, query: { q: 'sari@uji.example' } }, [products[7]!])
  track('select', products[7]!)
  expect(
    sent().map(({ event, ecommerce: { item_list_id, items } }) => [
      event,
      item_list_id,
      items.length,
      items[0].index,
    ]),
  ).toEqual([
    ['view_item_list', 'menu', 21, 0],
    ['view_item_list', 'menu', 200, 21],
    ['view_item_list', 'menu', 10, 221],
    ['view_item_list', 'search', 1, 0],
    ['select_item', 'search', 1, 0],
  ])
  expect(JSON.stringify(dataLayer)).not.toContain('sari')
})

const orderOf = (totals: object) =>
  ({
    orderNo: 'KM7',
    currency: 'USD',
    customerName: 'Sari',
    voucher: { id: 1, code: 'HEMAT' },
    lines: [
      {
        kind: 'product',
        itemId: 1,
        name: 'Kopi',
        variantName: 'Large',
        note: 'Sari',
        quantity: 3,
        amount: 900,
      },
      { kind: 'combo', itemId: 1, name: 'Paket', variantName: '', note: '', quantity: 1, amount: 100 },
    ],
    totals: {
      subtotal: 1000,
      saleDiscount: 0,
      voucherDiscount: 0,
      pointsDiscount: 0,
      shipping: 200,
      insurance: 50,
      ...totals,
    },
  }) as Order

test('a purchase is worth its goods after discounts, with tax and shipping apart', () => {
  createTracker(testShop())('purchase', orderOf({ saleDiscount: 60, voucherDiscount: 40, tax: 90 }))
  const coffee = { item_id: 'product-1', item_name: 'Kopi', item_variant: 'Large' }
  expect(sent()).toEqual([
    {
      event: 'purchase',
      ecommerce: {
        transaction_id: 'KM7',
        currency: 'USD',
        value: 9,
        tax: 0.9,
        shipping: 2.5,
        coupon: 'HEMAT',
        items: [
          { ...coffee, affiliation: 'demo', price: 2.7, discount: 0.3, quantity: 3 },
          {
            item_id: 'combo-1',
            item_name: 'Paket',
            affiliation: 'demo',
            price: 0.9,
            discount: 0.1,
            quantity: 1,
          },
        ],
      },
    },
  ])
})

test('tax that is inside the prices is taken out of them', () => {
  createTracker(testShop())('purchase', orderOf({ taxIncluded: true, serviceCharge: 100, tax: 100 }))
  expect(sent()[0].ecommerce).toMatchObject({ value: 9.09, tax: 1 })
})
