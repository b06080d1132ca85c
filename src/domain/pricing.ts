import { type BasisPoints, type Minor, WHOLE } from './money.ts'
import { sumBy } from './sum.ts'

export interface PricedLine {
  /** With its add-ons. */
  unitPrice: Minor
  quantity: number
  taxable: boolean
  serviceCharged: boolean
}

export interface PricingRules {
  saleDiscount: BasisPoints
  serviceCharge: BasisPoints
  tax: BasisPoints
  taxIncluded: boolean
  /** The total is rounded to a multiple of this; 0 or 1 leaves it alone. */
  roundingStep: Minor
}

export interface Totals {
  subtotal: Minor
  saleDiscount: Minor
  serviceCharge: Minor
  /** Already inside the prices when `taxIncluded`, and then not added again. */
  tax: Minor
  taxIncluded: boolean
  rounding: Minor
  total: Minor
}

export function lineAmount(line: Pick<PricedLine, 'unitPrice' | 'quantity'>): Minor {
  return line.unitPrice * line.quantity
}

/**
 * The one calculation behind quotes and orders. The discount is spread over lines as an exact fraction, so each
 * figure is rounded once and the order of lines cannot matter.
 */
export function priceOrder(lines: readonly PricedLine[], rules: PricingRules): Totals {
  const amountOf = (counts: (line: PricedLine) => boolean): bigint =>
    BigInt(sumBy(lines.filter(counts), lineAmount))
  const whole = BigInt(WHOLE)
  const subtotal = amountOf(() => true)
  const saleDiscount = divideHalfUp(subtotal * BigInt(rules.saleDiscount), whole)
  const net = subtotal - saleDiscount

  const serviced = amountOf((line) => line.serviceCharged)
  const serviceCharge = divideHalfUp(serviced * net * BigInt(rules.serviceCharge), subtotal * whole)

  // Tax falls on the taxable lines after discount, and on their share of the service charge.
  const serviceShares = serviced || 1n
  const taxableGoods = amountOf((line) => line.taxable) * net * serviceShares
  const taxableService = amountOf((line) => line.taxable && line.serviceCharged) * serviceCharge * subtotal
  const taxRate = BigInt(rules.tax)
  const tax = divideHalfUp(
    (taxableGoods + taxableService) * taxRate,
    subtotal * serviceShares * (rules.taxIncluded ? whole + taxRate : whole),
  )

  const unrounded = net + serviceCharge + (rules.taxIncluded ? 0n : tax)
  const step = BigInt(Math.max(1, rules.roundingStep))
  const total = divideHalfUp(unrounded, step) * step
  return {
    subtotal: Number(subtotal),
    saleDiscount: Number(saleDiscount),
    serviceCharge: Number(serviceCharge),
    tax: Number(tax),
    taxIncluded: rules.taxIncluded,
    rounding: Number(total - unrounded),
    total: Number(total),
  }
}

function divideHalfUp(numerator: bigint, denominator: bigint): bigint {
  return denominator === 0n ? 0n : (2n * numerator + denominator) / (2n * denominator)
}
