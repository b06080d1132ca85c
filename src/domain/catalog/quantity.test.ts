import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { aChoice, aCombo, anyStock, aProduct, aVariant, lineOf, onShelf, SEEDED } from './catalog.fixtures.ts'
import type { Item } from './catalog.ts'
import { MAX_QUANTITY } from '../limits.ts'
import type { Line } from './line.ts'
import { demandFor, hasMaximum, maxQuantity, minQuantity, quantityProblem } from './quantity.ts'
import type { Stock } from './stock.ts'

const some = (quantity: number, item: Item, note = ''): Line => lineOf(item, { quantity, note })

describe('purchase limits', () => {
  const doughnut = aProduct({ minOrder: 3, maxOrder: 12 })

  test('with none set, a shopper may take from one up to the cap on any line', () => {
    expect([minQuantity(aProduct()), maxQuantity(aProduct())]).toEqual([1, MAX_QUANTITY])
    expect(quantityProblem(some(MAX_QUANTITY + 1, aProduct({ maxOrder: 50_000 })), [])).toEqual({
      reason: 'qty_max',
      limit: MAX_QUANTITY,
    })
  })

  test.each([
    [2, { reason: 'qty_min', limit: 3 }],
    [3, null],
    [12, null],
    [13, { reason: 'qty_max', limit: 12 }],
  ])('%i doughnuts, sold in threes to twelves, gives %j', (quantity, problem) => {
    expect(quantityProblem(some(quantity, doughnut), [])).toEqual(problem)
  })

  test('what is in the cart counts towards both limits, whatever its note', () => {
    expect(quantityProblem(some(1, doughnut), [some(3, doughnut, 'no sprinkles')])).toBeNull()
    expect(quantityProblem(some(3, doughnut), [some(10, doughnut, 'no sprinkles')])).toEqual({
      reason: 'qty_max',
      limit: 12,
    })
  })

  test('each variant has a limit of its own', () => {
    const cake = aProduct({
      maxOrder: 1,
      variants: [aVariant({ id: 1, name: '16 cm' }), aVariant({ id: 2, name: '22 cm' })],
    })
    expect(quantityProblem(lineOf(cake, { variantId: 1 }), [lineOf(cake, { variantId: 2 })])).toBeNull()
  })

  test('the limit of a combo counts all its swaps together', () => {
    const combo = aCombo({ maxOrder: 1, slots: [[aChoice({ variantId: 1 }), aChoice({ variantId: 2 })]] })
    expect(quantityProblem(lineOf(combo, { slotVariantIds: [2] }), [lineOf(combo)])).toEqual({
      reason: 'qty_max',
      limit: 1,
    })
  })

  test('a maximum below the minimum is ignored, and one equal to it is not', () => {
    expect(quantityProblem(some(8, aProduct({ minOrder: 5, maxOrder: 2 })), [])).toBeNull()
    expect(hasMaximum({ minOrder: 5, maxOrder: 5 })).toBe(true)
  })

  test.each([0, -1, 1.5, NaN])(
    '%d is not a quantity, even with the minimum already in the cart',
    (quantity) => {
      expect(quantityProblem(some(quantity, doughnut), [some(6, doughnut)])).toMatchObject({
        reason: 'qty_min',
      })
    },
  )
})

describe('stock', () => {
  const shelf = onShelf(5, 2)
  const coffee = aProduct({ variants: [aVariant(shelf)] })
  const forTwo = aCombo({ slots: [[aChoice(shelf)], [aChoice(shelf)]] })

  test('the last unit can be bought, and the refusal after it says how many are left', () => {
    expect(quantityProblem(some(3, coffee), [])).toBeNull()
    expect(quantityProblem(some(2, coffee), [some(2, coffee, 'less ice')])).toEqual({
      reason: 'stock_is_not_enough',
      name: 'Kopi Susu',
      left: 1,
    })
  })

  test('a sold-out variant is refused by name', () => {
    const mocha = aProduct({ name: 'Moka', variants: [aVariant({ name: 'Large', soldOut: true })] })
    expect(quantityProblem(lineOf(mocha, { variantId: 1 }), [])).toEqual({
      reason: 'stock_is_not_enough',
      name: 'Moka (Large)',
      left: 0,
    })
  })

  test('a coffee inside a combo comes off the same shelf as one on its own', () => {
    expect(demandFor(1, [some(1, coffee), some(2, forTwo)])).toBe(5)
    expect(quantityProblem(some(2, coffee), [some(1, forTwo)])).toMatchObject({ left: 1 })
    expect(quantityProblem(some(1, forTwo), [some(2, coffee)])).toMatchObject({ left: 1 })
  })

  test('two slots that choose the same coffee need twice as much', () => {
    expect(quantityProblem(some(1, forTwo), [])).toBeNull()
    expect(quantityProblem(some(2, forTwo), [])).toMatchObject({ reason: 'stock_is_not_enough' })
  })

  test('running out is reported before a minimum that the shopper is still climbing to', () => {
    expect(quantityProblem(some(4, { ...coffee, minOrder: 6 }), [])).toMatchObject({
      reason: 'stock_is_not_enough',
    })
  })
})

describe('whatever a shopper tries to add', () => {
  const anyLimits = fc.record({ minOrder: fc.nat(3), maxOrder: fc.nat(8) })
  const anyShop = fc.record({ coffee: anyStock, bread: anyStock, limits: anyLimits, comboLimits: anyLimits })

  /** What one of each item takes from the two shelves, written out so that the rules are not their own judge. */
  const TAKES = {
    coffee: { coffee: 1, bread: 0 },
    bread: { coffee: 0, bread: 1 },
    breakfast: { coffee: 1, bread: 2 },
    forTwo: { coffee: 2, bread: 0 },
  }
  const anyTaps = fc.array(
    fc.record({
      item: fc.constantFrom('coffee', 'bread', 'breakfast', 'forTwo'),
      quantity: fc.integer({ min: 1, max: 4 }),
      note: fc.constantFrom('', 'warm'),
    }),
    { maxLength: 25, size: 'max' },
  )

  const fits = (units: number, shelf: Stock): boolean =>
    units === 0 || (!shelf.soldOut && (!shelf.tracked || units <= shelf.stock - shelf.held))

  test('it is accepted exactly when it oversells nothing and keeps within the limits', () => {
    fc.assert(
      fc.property(anyShop, anyTaps, (shop, taps) => {
        const cup = aChoice({ variantId: 1, ...shop.coffee })
        const menu = {
          coffee: aProduct({ id: 1, ...shop.limits, variants: [aVariant({ id: 1, ...shop.coffee })] }),
          bread: aProduct({ id: 2, variants: [aVariant({ id: 2, ...shop.bread })] }),
          breakfast: aCombo({
            id: 1,
            ...shop.comboLimits,
            slots: [[cup], [aChoice({ variantId: 2, quantity: 2, ...shop.bread })]],
          }),
          forTwo: aCombo({ id: 2, slots: [[cup], [cup]] }),
        }
        const cart: Line[] = []
        const counts = { coffee: 0, bread: 0, breakfast: 0, forTwo: 0 }
        let taken = { coffee: 0, bread: 0 }

        for (const { item, quantity, note } of taps) {
          const { minOrder, maxOrder } = menu[item]
          const count = counts[item] + quantity
          const needed = {
            coffee: taken.coffee + TAKES[item].coffee * quantity,
            bread: taken.bread + TAKES[item].bread * quantity,
          }
          const withinLimits =
            count >= minOrder && (maxOrder === 0 || maxOrder < minOrder || count <= maxOrder)
          const allowed = withinLimits && fits(needed.coffee, shop.coffee) && fits(needed.bread, shop.bread)

          const line = some(quantity, menu[item], note)
          expect(quantityProblem(line, cart) === null).toBe(allowed)
          if (!allowed) continue
          cart.push(line)
          counts[item] = count
          taken = needed
        }

        // Checkout checks each line against the rest, and must not refuse a cart that was filled by the rules.
        for (const [index, line] of cart.entries())
          expect(quantityProblem(line, cart.toSpliced(index, 1))).toBeNull()
      }),
      SEEDED,
    )
  })
})
