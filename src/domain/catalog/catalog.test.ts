import { describe, expect, test } from 'vitest'
import { aChoice, aCombo, anAddonGroup, aProduct, aVariant, onShelf } from './catalog.fixtures.ts'
import {
  comboWeightGrams,
  defaultVariant,
  formatKilograms,
  hasChoices,
  isOutOfStock,
  photoUrl,
  withoutSoldOutAddons,
} from './catalog.ts'

const regular = aVariant({ id: 1, name: 'Regular' })
const large = aVariant({ id: 2, name: 'Large' })

test('a product opens on its default variant, or else its first', () => {
  expect(defaultVariant(aProduct({ variants: [regular, { ...large, isDefault: true }] })).name).toBe('Large')
  expect(defaultVariant(aProduct({ variants: [regular, large] })).name).toBe('Regular')
})

test('only a product with nothing to choose is added in one tap', () => {
  expect(hasChoices(aProduct())).toBe(false)
  expect(hasChoices(aProduct({ variants: [regular, large] }))).toBe(true)
  expect(hasChoices(aProduct({ addonGroups: [anAddonGroup()] }))).toBe(true)
  expect(hasChoices(aCombo())).toBe(true)
})

describe('out of stock', () => {
  test('a product is out only when every variant is', () => {
    const gone = { ...regular, soldOut: true }
    expect(isOutOfStock(aProduct({ variants: [gone, large] }))).toBe(false)
    expect(isOutOfStock(aProduct({ variants: [gone, { ...large, ...onShelf(2, 2) }] }))).toBe(true)
  })

  test('a product is out once the cart takes the last one', () => {
    const product = aProduct({ variants: [aVariant(onShelf(3, 1))] })
    expect(isOutOfStock(product, () => 1)).toBe(false)
    expect(isOutOfStock(product, () => 2)).toBe(true)
  })

  test('a combo stays on sale while every slot has an alternative', () => {
    expect(isOutOfStock(aCombo({ slots: [[aChoice({ soldOut: true }), aChoice({ variantId: 2 })]] }))).toBe(
      false,
    )
  })

  test.each([
    ['sold out', { soldOut: true }],
    ['unpublished', { published: false }],
    ['down to one when it needs two', { ...onShelf(1), quantity: 2 }],
  ])('a combo is out when the only choice in a slot is %s', (_, fields) => {
    expect(isOutOfStock(aCombo({ slots: [[aChoice()], [aChoice({ variantId: 2, ...fields })]] }))).toBe(true)
  })
})

test('a combo weighs what its parts weigh, and nothing without parts', () => {
  expect(comboWeightGrams([aChoice({ weightGrams: 350 }), aChoice({ weightGrams: 60, quantity: 2 })])).toBe(
    470,
  )
  expect(comboWeightGrams([])).toBe(0)
})

test.each([
  [0, '0.0 Kg'],
  [349, '0.3 Kg'],
  [350, '0.4 Kg'],
  [2_000, '2.0 Kg'],
])('%i g reads as %s', (grams, text) => {
  expect(formatKilograms(grams)).toBe(text)
})

test('a photo has one address for each width', () => {
  expect(photoUrl('/images/kopi', 320)).toBe('/images/kopi-320.webp')
})

test.each([
  { minChoices: 0, soldOut: [1, 2, 3], offered: [], isOut: false },
  { minChoices: 1, soldOut: [1, 2], offered: [[3]], isOut: false },
  { minChoices: 1, soldOut: [1, 2, 3], offered: [], isOut: true },
  { minChoices: 2, soldOut: [1, 2], offered: [], isOut: true },
])(
  'a product that needs $minChoices add-ons, with $soldOut sold out, is out: $isOut',
  ({ minChoices, soldOut, offered, isOut }) => {
    const whole = aProduct({ variants: [regular, large], addonGroups: [anAddonGroup({ minChoices })] })
    const product = withoutSoldOutAddons(whole, new Set(soldOut))
    expect(product.addonGroups.map(({ addons }) => addons.map(({ id }) => id))).toEqual(offered)
    expect(isOutOfStock(product)).toBe(isOut)
  },
)
