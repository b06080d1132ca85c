import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SEEDED } from '../catalog/catalog.fixtures.ts'
import { MAX_CART_LINES, MAX_QUANTITY } from '../limits.ts'
import { lineAmount, type PricedLine } from './priced-line.ts'
import { priceOrder, type PricingRules } from './pricing.ts'
import { sumBy } from '../sum.ts'
import { worthsAfter } from './adjustments.ts'
import type { DiscountRule } from './discounts.ts'
import { sumOf } from './exact.ts'
import { anyChoices, anyLine, anyRules, type Choices, type Item, price } from './pricing.fixtures.ts'
import { discountRows, type ReceiptTotals } from './receipt.ts'

function line(unitPrice: number, fields: Partial<PricedLine> = {}): PricedLine {
  return { unitPrice, quantity: 1, taxable: true, serviceCharged: true, ...fields }
}

function rules(fields: Partial<PricingRules> = {}): PricingRules {
  return { saleDiscount: 0, serviceCharge: 0, tax: 0, taxIncluded: false, fee: 0, roundingStep: 1, ...fields }
}

function billFor(...order: Parameters<typeof price>): ReceiptTotals {
  const { adjustments, discount: _, ...totals } = price(...order).totals
  return { ...totals, ...discountRows(adjustments) }
}

const voucher = (value: object) => ({ amount: 0, rate: 0, maxDiscount: 0, ...value })

describe('a bill', () => {
  test('takes off the discount, adds service, then taxes both', () => {
    expect(billFor([line(100_000)], rules({ saleDiscount: 2000, serviceCharge: 500, tax: 1000 }))).toEqual({
      subtotal: 100_000,
      saleDiscount: 20_000,
      voucherDiscount: 0,
      pointsRedeemed: 0,
      pointsDiscount: 0,
      shipping: 0,
      insurance: 0,
      fee: 0,
      serviceCharge: 4_000,
      tax: 8_400,
      taxIncluded: false,
      rounding: 0,
      total: 92_400,
    })
  })

  test('never asks for a fraction of a rupiah', () => {
    expect(billFor([line(18_500)], rules({ serviceCharge: 500, tax: 1100 }))).toMatchObject({
      serviceCharge: 925,
      tax: 2_137,
      total: 21_562,
    })
  })

  test('does not drift as the quantity grows', () => {
    expect(billFor([line(3_333, { quantity: 30 })], rules({ saleDiscount: 1000 }))).toMatchObject({
      saleDiscount: 9_999,
      total: 89_991,
    })
  })

  test('rounds exactly half a rupiah up', () => {
    expect(billFor([line(1_005)], rules({ tax: 1000 })).tax).toBe(101)
    expect(billFor([line(1_004)], rules({ tax: 1000 })).tax).toBe(100)
  })

  test('shows tax that is inside the prices without adding it again', () => {
    expect(billFor([line(22_000)], rules({ tax: 1000, taxIncluded: true }))).toMatchObject({
      tax: 2_000,
      taxIncluded: true,
      total: 22_000,
    })
  })

  test('charges service and tax only on the lines that carry them', () => {
    const lines = [line(100_000), line(50_000, { serviceCharged: false }), line(20_000, { taxable: false })]
    // Service is 5% of 90.000 + 18.000. Tax is 10% of 90.000 + 45.000 + the first line's 4.500 of service.
    expect(billFor(lines, rules({ saleDiscount: 1000, serviceCharge: 500, tax: 1000 }))).toMatchObject({
      serviceCharge: 5_400,
      tax: 13_950,
      total: 172_350,
    })
  })

  test.each([
    [21_549, -49, 21_500],
    [21_550, 50, 21_600],
    [21_600, 0, 21_600],
  ])('of %i is rounded by %i at an outlet with no coins under Rp 100', (amount, rounding, total) => {
    expect(billFor([line(amount)], rules({ roundingStep: 100 }))).toMatchObject({ rounding, total })
  })

  test('is not made free by a rounding step of zero', () => {
    expect(billFor([line(21_549)], rules({ roundingStep: 0 }))).toMatchObject({
      rounding: 0,
      total: 21_549,
    })
  })

  test('is zero for an empty cart, for free items and at 100% off', () => {
    const charges = { serviceCharge: 500, tax: 1100, roundingStep: 100 }
    expect(billFor([], rules(charges)).total).toBe(0)
    expect(billFor([line(0)], rules(charges)).total).toBe(0)
    expect(billFor([line(24_000)], rules({ ...charges, saleDiscount: 10_000 })).total).toBe(0)
  })

  test('stays exact for the largest cart allowed', () => {
    const lines = Array.from({ length: MAX_CART_LINES }, () => line(12_500_001, { quantity: MAX_QUANTITY }))
    expect(billFor(lines, rules({ tax: 1100 }))).toMatchObject({
      subtotal: 24_997_501_999_800,
      tax: 2_749_725_219_978,
    })
  })
})

describe('vouchers, points and shipping', () => {
  const loyalty = { spendPerPoint: 10_000, pointValue: 100, offered: 50 }

  test('come off before service and tax, and go on after them', () => {
    const outlet = rules({ saleDiscount: 1000, serviceCharge: 500, tax: 1000, fee: 1000, roundingStep: 100 })
    const extras = { voucher: voucher({ rate: 1000 }), loyalty, shipping: 9000, insurance: 550 }
    // 100.000 less 10.000, 9.000 and 5.000 leaves 76.000.
    expect(price([line(100_000)], outlet, extras)).toEqual({
      totals: {
        subtotal: 100_000,
        adjustments: [
          { source: 'sale', amount: 10_000, positions: [0] },
          { source: 'voucher', amount: 9000, positions: [0] },
          { source: 'points', amount: 5000, positions: [0] },
        ],
        discount: 24_000,
        pointsRedeemed: 50,
        serviceCharge: 3800,
        tax: 7980,
        taxIncluded: false,
        shipping: 9000,
        insurance: 550,
        fee: 1000,
        rounding: -30,
        total: 98_300,
      },
      linePoints: [7],
    })
  })

  test('a voucher stops at its cap, and at what its own lines are worth', () => {
    const lines = [line(8000), { ...line(50_000), covered: false }]
    expect(billFor(lines, rules(), { voucher: voucher({ amount: 20_000 }) }).voucherDiscount).toBe(8000)
    expect(
      billFor(lines, rules(), { voucher: voucher({ rate: 5000, maxDiscount: 3000 }) }).voucherDiscount,
    ).toBe(3000)
  })

  test('a voucher on an untaxed line does not lower the tax on the others', () => {
    const lines = [line(20_000, { taxable: false }), { ...line(50_000), covered: false }]
    expect(billFor(lines, rules({ tax: 1000 }), { voucher: voucher({ amount: 10_000 }) }).tax).toBe(5000)
  })

  test('points are spent whole, and never on shipping', () => {
    expect(billFor([line(1250)], rules(), { loyalty, shipping: 9000 })).toMatchObject({
      pointsRedeemed: 12,
      total: 9050,
    })
  })

  test('cents are as exact as rupiah', () => {
    // 3 × 4.99 less 15% is 12.72, and 8.25% of that is 1.0494.
    const bill = billFor([line(499, { quantity: 3 })], rules({ tax: 825 }), {
      voucher: voucher({ rate: 1500 }),
      shipping: 350,
    })
    expect(bill).toMatchObject({ voucherDiscount: 225, tax: 105, total: 1727 })
  })
})

describe('for any cart at any outlet', () => {
  const anyLines = fc.array(anyLine, { maxLength: 8 })

  function always(check: (lines: Item[], outlet: PricingRules, extras: Choices) => void): void {
    fc.assert(fc.property(anyLines, anyRules, anyChoices, check), SEEDED)
  }

  test('the rows shown add up to the total', () => {
    always((lines, outlet, extras) => {
      const bill = billFor(lines, outlet, extras)
      const goods = bill.subtotal - bill.saleDiscount - bill.voucherDiscount - bill.pointsDiscount
      const charges = bill.serviceCharge + (bill.taxIncluded ? 0 : bill.tax) + bill.fee
      expect(bill.subtotal).toBe(sumBy(lines, lineAmount))
      expect(goods + charges + bill.shipping + bill.insurance + bill.rounding).toBe(bill.total)
    })
  })

  test('every charge is a whole amount, and none is negative', () => {
    always((lines, outlet, extras) => {
      const totals = billFor(lines, outlet, extras)
      const { linePoints } = price(lines, outlet, extras)
      const { rounding: _signed, taxIncluded: _flag, ...amounts } = totals
      const goods = totals.subtotal - totals.saleDiscount - totals.voucherDiscount - totals.pointsDiscount
      for (const amount of [goods, ...Object.values(amounts), ...linePoints]) {
        expect(Number.isSafeInteger(amount)).toBe(true)
        expect(amount).toBeGreaterThanOrEqual(0)
      }
      expect(totals.pointsRedeemed).toBeLessThanOrEqual(extras.loyalty?.offered ?? 0)
    })
  })

  test('under any list of rules, adjustments sum to the discount and take no line below zero', () => {
    const anyDiscount = fc
      .tuple(fc.bigInt(-1000n, 20_000_000n), fc.integer({ min: 1, max: 4 }))
      .map(([amount, divisor]): DiscountRule<Item> => ({
        source: 'sale',
        covers: (each) => each.unitPrice % divisor === 0,
        amountOff: () => amount,
      }))
    const property = fc.property(
      anyLines,
      anyRules,
      fc.array(anyDiscount, { maxLength: 6 }),
      (lines, outlet, discounts) => {
        const { adjustments, discount, subtotal } = priceOrder(lines, outlet, { discounts }).totals
        const { worths, scale } = worthsAfter(lines, adjustments)
        expect(adjustments.filter(({ amount }) => amount <= 0)).toEqual([])
        expect(sumBy(adjustments, ({ amount }) => amount)).toBe(discount)
        expect(worths.filter((worth) => worth < 0n)).toEqual([])
        expect(sumOf(worths)).toBe(BigInt(subtotal - discount) * scale)
      },
    )
    fc.assert(property, SEEDED)
  })

  test('the order of the lines makes no difference', () => {
    always((lines, outlet, extras) => {
      const sorted = lines.toSorted((a, b) => a.unitPrice - b.unitPrice)
      expect(billFor(sorted, outlet, extras)).toEqual(billFor(lines, outlet, extras))
      expect(price(lines.toReversed(), outlet, extras).linePoints).toEqual(
        price(lines, outlet, extras).linePoints.toReversed(),
      )
    })
  })

  test('ordering one at a time costs the same as ordering by quantity', () => {
    always((lines, outlet, extras) => {
      const singles = lines.flatMap((each) =>
        Array.from({ length: each.quantity }, () => ({ ...each, quantity: 1 })),
      )
      expect(billFor(singles, outlet, extras)).toEqual(billFor(lines, outlet, extras))
    })
  })

  test('tax that is inside the prices leaves the total alone', () => {
    always((lines, outlet, extras) => {
      expect(billFor(lines, { ...outlet, taxIncluded: true }, extras).total).toBe(
        billFor(lines, { ...outlet, tax: 0 }, extras).total,
      )
    })
  })

  test('the total lands on the nearest step', () => {
    always((lines, outlet, extras) => {
      const { total, rounding } = billFor(lines, outlet, extras)
      expect(total % outlet.roundingStep).toBe(0)
      expect(Math.abs(rounding)).toBeLessThanOrEqual(outlet.roundingStep / 2)
    })
  })

  test('service and tax are within a rupiah of working line by line on a calculator', () => {
    always((lines, outlet, extras) => {
      const bill = billFor(lines, outlet, extras)
      const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole)
      const coveredAmount = (each: Item): number => (each.covered ? lineAmount(each) : 0)
      const afterVoucher = (each: Item): number =>
        lineAmount(each) * (1 - share(bill.saleDiscount, bill.subtotal)) -
        bill.voucherDiscount * share(coveredAmount(each), sumBy(lines, coveredAmount))
      const net = (each: Item): number =>
        afterVoucher(each) * (1 - share(bill.pointsDiscount, sumBy(lines, afterVoucher)))
      const service = (each: Item): number =>
        each.serviceCharged ? (net(each) * outlet.serviceCharge) / 10_000 : 0
      const taxShare = outlet.tax / (10_000 + (outlet.taxIncluded ? outlet.tax : 0))
      const tax = (each: Item): number => (each.taxable ? (net(each) + service(each)) * taxShare : 0)
      expect(Math.abs(bill.serviceCharge - sumBy(lines, service))).toBeLessThan(1)
      expect(Math.abs(bill.tax - sumBy(lines, tax))).toBeLessThan(1)
    })
  })
})
