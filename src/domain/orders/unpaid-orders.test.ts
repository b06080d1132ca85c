import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sumBy } from '../sum.ts'
import { type GuestOrder, isSuspect, type Shelf, type Traffic, unpaidRefusal } from './unpaid-orders.ts'

const NONE = { source: 0, outlet: 0 }
const QUIET: Traffic = { open: NONE, cancelled: NONE, rejectedUnits: 0, isBlocked: false }
const COFFEE: GuestOrder = { isCash: true, units: 1, total: 20_000, currency: 'IDR', shelves: [] }

const taking = (wanted: number, stock: number, held = 0): GuestOrder => ({
  ...COFFEE,
  units: wanted,
  shelves: [{ stock, wanted, held: { source: held, outlet: held } }],
})

test.each([
  ['the last croissant', taking(1, 1)],
  ['the last six croissants', taking(6, 6)],
  ['the last of five, when guests hold the rest', taking(1, 5, 4)],
  ['a dozen from a full shelf', taking(12, 100)],
])('%s is an ordinary order', (_name, order) => {
  expect([unpaidRefusal(order, QUIET), isSuspect(order, QUIET)]).toEqual([null, false])
})

test.each([
  [{ units: 21 }, null, true],
  [{ units: 2, total: 500_001 }, null, true],
  [{ units: 101 }, 'too_large', true],
  [{ units: 2, total: 2_000_001 }, 'too_large', true],
  [{ units: 1, total: 9_000_000 }, null, true],
  [{ units: 500, total: 9_000_000, isCash: false }, null, true],
  [{ units: 2, total: 2_000_001, currency: 'USD' }, null, false],
])('an order of %j is refused as %s, and is suspect: %s', (size, refusal, suspect) => {
  const order = { ...COFFEE, ...size }
  expect([unpaidRefusal(order, QUIET), isSuspect(order, QUIET)]).toEqual([refusal, suspect])
})

test('stock that others have tied up does not stop an order of something else', () => {
  const tiedUp = { stock: 400, wanted: 0, held: { source: 400, outlet: 400 } }
  expect(unpaidRefusal({ ...COFFEE, shelves: [tiedUp, ...taking(1, 30).shelves] }, QUIET)).toBeNull()
})

test('whatever guests order from whichever networks, much of the stock stays for sale', () => {
  const stocks = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 5, maxLength: 5 })
  const wish = fc.array(fc.oneof(fc.nat(2), fc.nat(60)), { minLength: 5, maxLength: 5 })
  const tries = fc.array(fc.tuple(fc.nat(3), fc.boolean(), wish), { minLength: 150, maxLength: 150 })
  fc.assert(
    fc.property(stocks, tries, (counts, orders) => {
      const items = counts.map((stock) => ({ stock, bySource: [0, 0, 0, 0] }))
      const heldOf = (item: (typeof items)[number]) => sumBy(item.bySource, (units) => units)
      for (const [source, isCash, wanted] of orders) {
        const shelves = items.map((item, index): Shelf => ({
          stock: item.stock,
          wanted: Math.min(wanted[index]!, item.stock - heldOf(item)),
          held: { source: item.bySource[source]!, outlet: heldOf(item) },
        }))
        if (unpaidRefusal({ ...COFFEE, isCash, shelves }, QUIET)) continue
        items.forEach((item, index) => (item.bySource[source]! += shelves[index]!.wanted))
      }
      expect(sumBy(items, heldOf)).toBeLessThanOrEqual(sumBy(items, (item) => item.stock) / 2 + 60)
      expect(items.filter((item) => item.stock > 10 && heldOf(item) === item.stock)).toEqual([])
    }),
    { seed: 20_263, numRuns: 30 },
  )
})
