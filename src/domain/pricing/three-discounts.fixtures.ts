// Pricing and refund shares as they were with exactly three discounts, for the test that compares the two.
import type { Credit } from './credit.ts'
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

type BilledLine = PricedLine & { voucherCovered: boolean }
type Bill = Totals & { pointsExpected: number; lines: readonly BilledLine[] }

/**
 * What each line cost, spread as `priceOrder` spreads it. Together the lines come to the total less delivery,
 * insurance and the fee, which belong to no line.
 */
export function lineShares(bill: Bill): Credit[] {
  const { lines } = bill
  const afterSale = BigInt(bill.subtotal - bill.saleDiscount)
  const covered = BigInt(sumBy(lines, (line) => (line.voucherCovered ? lineAmount(line) : 0))) || 1n
  const voucher = BigInt(bill.voucherDiscount) * BigInt(bill.subtotal)
  const net = bill.subtotal - bill.saleDiscount - bill.voucherDiscount - bill.pointsDiscount

  // Each is in exact proportion to the line's own goods after discounts, service charge, or both.
  const goods = (line: BilledLine): bigint =>
    BigInt(lineAmount(line)) * (afterSale * covered - (line.voucherCovered ? voucher : 0n))
  const serviced = (line: BilledLine): bigint => (line.serviceCharged ? goods(line) : 0n)
  const [allGoods, allServiced] = [sumOf(lines.map(goods)), sumOf(lines.map(serviced)) || 1n]
  const taxed = (line: BilledLine): bigint =>
    line.taxable
      ? goods(line) * BigInt(net) * allServiced + serviced(line) * BigInt(bill.serviceCharge) * allGoods
      : 0n

  const shares = {
    net: apportion(net, lines.map(goods)),
    serviceCharge: apportion(bill.serviceCharge, lines.map(serviced)),
    tax: apportion(bill.tax, lines.map(taxed)),
    pointsRedeemed: apportion(bill.pointsRedeemed, lines.map(goods)),
    pointsExpected: apportion(bill.pointsExpected, lines.map(goods)),
  }
  const of = (name: keyof typeof shares, position: number): number => shares[name][position] ?? 0
  const unrounded = lines.map((_, position) =>
    BigInt(
      of('net', position) + of('serviceCharge', position) + (bill.taxIncluded ? 0 : of('tax', position)),
    ),
  )
  const paid = Math.max(0, bill.total - bill.shipping - bill.insurance - bill.fee)
  return apportion(paid, unrounded).map((amount, position) =>
    eachFigure((name) => (name === 'amount' ? amount : of(name, position))),
  )
}

/** Whole parts that add up to `total`. What rounding down leaves over goes to the largest remainders. */
function apportion(total: number, weights: readonly bigint[]): number[] {
  const all = sumOf(weights)
  if (all === 0n) return weights.map(() => 0)
  const parts = weights.map((weight) => ({
    whole: Number((BigInt(total) * weight) / all),
    remainder: (BigInt(total) * weight) % all,
  }))
  const over = total - sumBy(parts, ({ whole }) => whole)
  const largestFirst = parts.toSorted((one, other) => Number(other.remainder - one.remainder))
  for (const part of largestFirst.slice(0, over)) part.whole++
  return parts.map(({ whole }) => whole)
}

function sumOf(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n)
}

function eachFigure(figure: (name: keyof Credit) => number): Credit {
  return {
    amount: figure('amount'),
    tax: figure('tax'),
    serviceCharge: figure('serviceCharge'),
    pointsRedeemed: figure('pointsRedeemed'),
    pointsExpected: figure('pointsExpected'),
  }
}
