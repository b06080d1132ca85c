import { type BasisPoints, type Minor, WHOLE } from '../money.ts'
import { lineAmount, type PricedLine } from './priced-line.ts'
import { sumBy } from '../sum.ts'

export interface PricingRules {
  saleDiscount: BasisPoints
  serviceCharge: BasisPoints
  tax: BasisPoints
  taxIncluded: boolean
  /** Added to each order, however it is paid. */
  fee: Minor
  /** The total is rounded to a multiple of this; 0 or 1 leaves it alone. */
  roundingStep: Minor
}

/** A fixed amount, a share of the lines that it covers, or both. */
export interface VoucherValue {
  amount: Minor
  rate: BasisPoints
  /** 0 means no cap. */
  maxDiscount: Minor
}

export interface LoyaltyRules {
  /** What a line must come to, after discounts, for each point that it earns. */
  spendPerPoint: Minor
  pointValue: Minor
}

/** What the shopper chose besides the lines. */
export interface Extras<Item> {
  voucher?: VoucherValue & { covers: (line: Item) => boolean }
  /** For a member. `offered` is the most points that may be spent. */
  loyalty?: LoyaltyRules & { offered: number }
  shipping?: Minor
  insurance?: Minor
}

export interface Totals {
  subtotal: Minor
  saleDiscount: Minor
  voucherDiscount: Minor
  pointsRedeemed: number
  pointsDiscount: Minor
  serviceCharge: Minor
  /** Already inside the prices when `taxIncluded`, and then not added again. */
  tax: Minor
  taxIncluded: boolean
  shipping: Minor
  insurance: Minor
  fee: Minor
  rounding: Minor
  total: Minor
}

export interface Priced {
  totals: Totals
  /** The points that each line will earn. */
  linePoints: number[]
}

const ALL = BigInt(WHOLE)

/**
 * The one calculation behind quotes and orders. Discounts are spread over lines as exact fractions, so each figure
 * is rounded once and the order of lines cannot matter.
 */
export function priceOrder<Item extends PricedLine>(
  lines: readonly Item[],
  rules: PricingRules,
  { voucher, loyalty, shipping = 0, insurance = 0 }: Extras<Item> = {},
): Priced {
  const amountOf = (some: readonly Item[]): bigint => BigInt(sumBy(some, lineAmount))
  const coveredAmong = (some: readonly Item[]): bigint => amountOf(voucher ? some.filter(voucher.covers) : [])

  const subtotal = amountOf(lines)
  const saleDiscount = divideHalfUp(subtotal * BigInt(rules.saleDiscount), ALL)
  const afterSale = subtotal - saleDiscount
  const covered = coveredAmong(lines)
  const voucherDiscount = voucher ? discountOn(covered * afterSale, subtotal, voucher) : 0n
  const afterVoucher = afterSale - voucherDiscount
  const pointValue = BigInt(loyalty?.pointValue ?? 0)
  const pointsRedeemed = smaller(BigInt(loyalty?.offered ?? 0), divideDown(afterVoucher, pointValue))
  const net = afterVoucher - pointsRedeemed * pointValue

  // What some of the lines come to after all three discounts is `netOf(some) / scale`.
  const scale = subtotal * (covered || 1n) * afterVoucher
  const netOf = (some: readonly Item[]): bigint =>
    (amountOf(some) * afterSale * (covered || 1n) - coveredAmong(some) * voucherDiscount * subtotal) * net

  const servicedLines = lines.filter((line) => line.serviceCharged)
  const serviced = netOf(servicedLines)
  const serviceCharge = divideHalfUp(serviced * BigInt(rules.serviceCharge), scale * ALL)

  // Tax falls on the taxable lines after discounts, and on their share of the service charge.
  const isTaxable = (line: Item): boolean => line.taxable
  const serviceShares = serviced || 1n
  const taxableGoods = netOf(lines.filter(isTaxable)) * serviceShares
  const taxableService = netOf(servicedLines.filter(isTaxable)) * serviceCharge * scale
  const taxRate = BigInt(rules.tax)
  const tax = divideHalfUp(
    (taxableGoods + taxableService) * taxRate,
    scale * serviceShares * (rules.taxIncluded ? ALL + taxRate : ALL),
  )

  const fee = lines.length > 0 ? rules.fee : 0
  const unrounded = net + serviceCharge + (rules.taxIncluded ? 0n : tax) + BigInt(shipping + insurance + fee)
  const step = BigInt(Math.max(1, rules.roundingStep))
  const total = divideHalfUp(unrounded, step) * step
  return {
    totals: {
      subtotal: Number(subtotal),
      saleDiscount: Number(saleDiscount),
      voucherDiscount: Number(voucherDiscount),
      pointsRedeemed: Number(pointsRedeemed),
      pointsDiscount: Number(pointsRedeemed * pointValue),
      serviceCharge: Number(serviceCharge),
      tax: Number(tax),
      taxIncluded: rules.taxIncluded,
      shipping,
      insurance,
      fee,
      rounding: Number(total - unrounded),
      total: Number(total),
    },
    linePoints: lines.map((line) =>
      Number(divideDown(netOf([line]), scale * BigInt(loyalty?.spendPerPoint ?? 0))),
    ),
  }
}

/** On lines worth `worth / scale`. It never passes that, so what is left over cannot reach the other lines. */
function discountOn(worth: bigint, scale: bigint, { amount, rate, maxDiscount }: VoucherValue): bigint {
  const full = BigInt(amount) + divideHalfUp(worth * BigInt(rate), scale * ALL)
  return smaller(maxDiscount > 0 ? smaller(full, BigInt(maxDiscount)) : full, divideDown(worth, scale))
}

function smaller(a: bigint, b: bigint): bigint {
  return a < b ? a : b
}

function divideDown(numerator: bigint, denominator: bigint): bigint {
  return denominator === 0n ? 0n : numerator / denominator
}

function divideHalfUp(numerator: bigint, denominator: bigint): bigint {
  return divideDown(2n * numerator + denominator, 2n * denominator)
}
