import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../catalog/catalog.fixtures.ts'
import { sumBy } from '../sum.ts'
import { lineShares } from './credit.ts'
import { anyChoices, anyLine, anyRules, isCovered, price } from './pricing.fixtures.ts'
import { discountRows } from './receipt.ts'
import * as earlier from './three-discounts.fixtures.ts'

// Small prices make ties in rounding, free carts and carts paid wholly with points common.
test.each([500_000, 2000, 7])(
  'a list of adjustments agrees with three discounts in every figure and refund share, at prices below %i',
  (limit) => {
    const anyLines = fc.array(
      anyLine.map((line) => ({ ...line, unitPrice: line.unitPrice % limit })),
      { maxLength: 8 },
    )
    let withAllThree = 0
    const property = fc.property(
      anyLines,
      anyRules,
      anyChoices,
      fc.boolean(),
      (lines, rules, choices, isScaled) => {
        const voucher = choices.voucher && {
          ...choices.voucher,
          amount: choices.voucher.amount % (isScaled ? limit : Infinity),
          covers: isCovered,
        }
        const was = earlier.priceOrder(lines, rules, { ...choices, voucher })
        const now = price(lines, rules, { ...choices, voucher })
        const { adjustments, discount, ...figures } = now.totals
        expect({ ...now, totals: { ...figures, ...discountRows(adjustments) } }).toEqual(was)
        expect(discount).toBe(
          was.totals.saleDiscount + was.totals.voucherDiscount + was.totals.pointsDiscount,
        )

        const billed = {
          pointsExpected: sumBy(was.linePoints, Number),
          lines: lines.map((line) => ({
            ...line,
            refundedQuantity: 0,
            voucherCovered: !!voucher && line.covered,
          })),
        }
        expect(lineShares({ ...now.totals, ...billed })).toEqual(
          earlier.lineShares({ ...was.totals, ...billed }),
        )
        if (adjustments.length === 3) withAllThree++
      },
    )
    fc.assert(property, { ...SEEDED, numRuns: 10_000 })
    expect(withAllThree).toBeGreaterThan(1000)
  },
  120_000,
)
