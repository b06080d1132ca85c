import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SEEDED } from './catalog.fixtures.ts'
import { MAX_CART_LINES, MAX_QUANTITY } from './limits.ts'
import { lineAmount, type PricedLine, priceOrder, type PricingRules } from './pricing.ts'
import { sumBy } from './sum.ts'

function line(unitPrice: number, fields: Partial<PricedLine> = {}): PricedLine {
  return { unitPrice, quantity: 1, taxable: true, serviceCharged: true, ...fields }
}

function rules(fields: Partial<PricingRules> = {}): PricingRules {
  return { saleDiscount: 0, serviceCharge: 0, tax: 0, taxIncluded: false, roundingStep: 1, ...fields }
}

describe('a bill', () => {
  test('takes off the discount, adds service, then taxes both', () => {
    expect(priceOrder([line(100_000)], rules({ saleDiscount: 2000, serviceCharge: 500, tax: 1000 }))).toEqual(
      {
        subtotal: 100_000,
        saleDiscount: 20_000,
        serviceCharge: 4_000,
        tax: 8_400,
        taxIncluded: false,
        rounding: 0,
        total: 92_400,
      },
    )
  })

  test('never asks for a fraction of a rupiah', () => {
    expect(priceOrder([line(18_500)], rules({ serviceCharge: 500, tax: 1100 }))).toMatchObject({
      serviceCharge: 925,
      tax: 2_137,
      total: 21_562,
    })
  })

  test('does not drift as the quantity grows', () => {
    expect(priceOrder([line(3_333, { quantity: 30 })], rules({ saleDiscount: 1000 }))).toMatchObject({
      saleDiscount: 9_999,
      total: 89_991,
    })
  })

  test('rounds exactly half a rupiah up', () => {
    expect(priceOrder([line(1_005)], rules({ tax: 1000 })).tax).toBe(101)
    expect(priceOrder([line(1_004)], rules({ tax: 1000 })).tax).toBe(100)
  })

  test('shows tax that is inside the prices without adding it again', () => {
    expect(priceOrder([line(22_000)], rules({ tax: 1000, taxIncluded: true }))).toMatchObject({
      tax: 2_000,
      taxIncluded: true,
      total: 22_000,
    })
  })

  test('charges service and tax only on the lines that carry them', () => {
    const lines = [line(100_000), line(50_000, { serviceCharged: false }), line(20_000, { taxable: false })]
    // Service is 5% of 90.000 + 18.000. Tax is 10% of 90.000 + 45.000 + the first line's 4.500 of service.
    expect(priceOrder(lines, rules({ saleDiscount: 1000, serviceCharge: 500, tax: 1000 }))).toMatchObject({
      serviceCharge: 5_400,
      tax: 13_950,
      total: 172_350,
    })
  })

  test.each([
    [21_549, -49, 21_500],
    [21_550, 50, 21_600],
    [21_600, 0, 21_600],
  ])('of %i is rounded by %i at an outlet with no coins under Rp 100', (price, rounding, total) => {
    expect(priceOrder([line(price)], rules({ roundingStep: 100 }))).toMatchObject({ rounding, total })
  })

  test('is not made free by a rounding step of zero', () => {
    expect(priceOrder([line(21_549)], rules({ roundingStep: 0 }))).toMatchObject({
      rounding: 0,
      total: 21_549,
    })
  })

  test('is zero for an empty cart, for free items and at 100% off', () => {
    const charges = { serviceCharge: 500, tax: 1100, roundingStep: 100 }
    expect(priceOrder([], rules(charges)).total).toBe(0)
    expect(priceOrder([line(0)], rules(charges)).total).toBe(0)
    expect(priceOrder([line(24_000)], rules({ ...charges, saleDiscount: 10_000 })).total).toBe(0)
  })

  test('stays exact for the largest cart allowed', () => {
    const lines = Array.from({ length: MAX_CART_LINES }, () => line(12_500_001, { quantity: MAX_QUANTITY }))
    expect(priceOrder(lines, rules({ tax: 1100 }))).toMatchObject({
      subtotal: 24_997_501_999_800,
      tax: 2_749_725_219_978,
    })
  })
})

describe('for any cart at any outlet', () => {
  const anyLines = fc.array(
    fc.record({
      unitPrice: fc.nat(500_000),
      quantity: fc.integer({ min: 1, max: 50 }),
      taxable: fc.boolean(),
      serviceCharged: fc.boolean(),
    }),
    { maxLength: 8 },
  )
  const anyRules = fc.record({
    saleDiscount: fc.nat(10_000),
    serviceCharge: fc.nat(2_000),
    tax: fc.nat(2_500),
    taxIncluded: fc.boolean(),
    roundingStep: fc.constantFrom(1, 50, 100, 500, 1000),
  })

  function always(check: (lines: PricedLine[], outlet: PricingRules) => void): void {
    fc.assert(fc.property(anyLines, anyRules, check), SEEDED)
  }

  test('the rows shown add up to the total', () => {
    always((lines, outlet) => {
      const bill = priceOrder(lines, outlet)
      const addedTax = bill.taxIncluded ? 0 : bill.tax
      expect(bill.subtotal).toBe(sumBy(lines, lineAmount))
      expect(bill.subtotal - bill.saleDiscount + bill.serviceCharge + addedTax + bill.rounding).toBe(
        bill.total,
      )
    })
  })

  test('every charge is a whole amount, and none is negative', () => {
    always((lines, outlet) => {
      const { subtotal, saleDiscount, serviceCharge, tax, total } = priceOrder(lines, outlet)
      for (const amount of [subtotal - saleDiscount, saleDiscount, serviceCharge, tax, total]) {
        expect(Number.isSafeInteger(amount)).toBe(true)
        expect(amount).toBeGreaterThanOrEqual(0)
      }
    })
  })

  test('the order of the lines makes no difference', () => {
    always((lines, outlet) => {
      expect(
        priceOrder(
          lines.toSorted((a, b) => a.unitPrice - b.unitPrice),
          outlet,
        ),
      ).toEqual(priceOrder(lines, outlet))
    })
  })

  test('ordering one at a time costs the same as ordering by quantity', () => {
    always((lines, outlet) => {
      const singles = lines.flatMap((each) =>
        Array.from({ length: each.quantity }, () => ({ ...each, quantity: 1 })),
      )
      expect(priceOrder(singles, outlet)).toEqual(priceOrder(lines, outlet))
    })
  })

  test('tax that is inside the prices leaves the total alone', () => {
    always((lines, outlet) => {
      expect(priceOrder(lines, { ...outlet, taxIncluded: true }).total).toBe(
        priceOrder(lines, { ...outlet, tax: 0 }).total,
      )
    })
  })

  test('the total lands on the nearest step', () => {
    always((lines, outlet) => {
      const { total, rounding } = priceOrder(lines, outlet)
      expect(total % outlet.roundingStep).toBe(0)
      expect(Math.abs(rounding)).toBeLessThanOrEqual(outlet.roundingStep / 2)
    })
  })

  test('service and tax are within a rupiah of working line by line on a calculator', () => {
    always((lines, outlet) => {
      const net = (each: PricedLine): number => lineAmount(each) * (1 - outlet.saleDiscount / 10_000)
      const service = (each: PricedLine): number =>
        each.serviceCharged ? (net(each) * outlet.serviceCharge) / 10_000 : 0
      const taxShare = outlet.tax / (10_000 + (outlet.taxIncluded ? outlet.tax : 0))
      const tax = (each: PricedLine): number => (each.taxable ? (net(each) + service(each)) * taxShare : 0)
      const bill = priceOrder(lines, outlet)
      expect(Math.abs(bill.serviceCharge - sumBy(lines, service))).toBeLessThan(1)
      expect(Math.abs(bill.tax - sumBy(lines, tax))).toBeLessThan(1)
    })
  })
})
