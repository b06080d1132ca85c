import fc from 'fast-check'
import { pointsRule, saleRule, voucherRule } from './discounts.ts'
import type { PricedLine } from './priced-line.ts'
import { type LoyaltyRules, type Priced, priceOrder, type PricingRules } from './pricing.ts'
import type { VoucherValue } from './voucher.ts'

export type Item = PricedLine & { covered?: boolean }

/** What a shopper can bring to a checkout. */
export interface Choices {
  voucher?: VoucherValue
  loyalty?: LoyaltyRules & { offered: number }
  shipping?: number
  insurance?: number
}

export const isCovered = (item: Item): boolean => item.covered ?? true

/** Prices with the sale, then the voucher, then points, as a checkout does. */
export function price(lines: Item[], rules: PricingRules, { voucher, ...extras }: Choices = {}): Priced {
  const discounts = [
    saleRule(rules.saleDiscount),
    ...(voucher ? [voucherRule({ ...voucher, covers: isCovered })] : []),
    ...(extras.loyalty ? [pointsRule(extras.loyalty.pointValue, extras.loyalty.offered)] : []),
  ]
  return priceOrder(lines, rules, { ...extras, discounts })
}

export const anyLine = fc.record({
  unitPrice: fc.nat(500_000),
  quantity: fc.integer({ min: 1, max: 50 }),
  taxable: fc.boolean(),
  serviceCharged: fc.boolean(),
  covered: fc.boolean(),
})

export const anyRules = fc.record({
  saleDiscount: fc.nat(10_000),
  serviceCharge: fc.nat(2000),
  tax: fc.nat(2500),
  taxIncluded: fc.boolean(),
  fee: fc.nat(2000),
  roundingStep: fc.constantFrom(1, 50, 100, 500, 1000),
})

export const anyChoices = fc.record(
  {
    voucher: fc.record({ amount: fc.nat(3_000_000), rate: fc.nat(10_000), maxDiscount: fc.nat(9_000_000) }),
    loyalty: fc.record({
      spendPerPoint: fc.constantFrom(100, 10_000),
      pointValue: fc.constantFrom(1, 100),
      offered: fc.nat(100_000),
    }),
    shipping: fc.nat(50_000),
    insurance: fc.nat(5000),
  },
  { requiredKeys: [] },
)
