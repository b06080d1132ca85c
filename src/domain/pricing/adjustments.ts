import type { Minor } from '../money.ts'
import { sumBy } from '../sum.ts'
import { commonDivisor, sumOf } from './exact.ts'
import { lineAmount, type PricedLine } from './priced-line.ts'

/** Stored in orders, so a name is never changed or removed. */
export const DISCOUNT_SOURCES = ['sale', 'voucher', 'points'] as const
export type DiscountSource = (typeof DISCOUNT_SOURCES)[number]

/** One discount. Its lines bear it in proportion to what the adjustments before it left of them. */
export interface Adjustment {
  source: DiscountSource
  amount: Minor
  /** Of its lines in the order. */
  positions: number[]
}

/** The line at a position is worth exactly `worths[position] / scale`. */
export interface LineWorths {
  worths: bigint[]
  scale: bigint
}

export function worthsAfter(lines: readonly PricedLine[], adjustments: readonly Adjustment[]): LineWorths {
  return adjustments.reduce(adjust, { worths: lines.map((line) => BigInt(lineAmount(line))), scale: 1n })
}

export function adjust({ worths, scale }: LineWorths, { amount, positions }: Adjustment): LineWorths {
  const before = worthAt(worths, positions)
  const after = before - BigInt(amount) * scale
  const adjusted = worths.map((worth, position) => worth * (positions.includes(position) ? after : before))
  // Unreduced, the numbers would double in length with every adjustment.
  const divisor = adjusted.reduce(commonDivisor, scale * before)
  return { worths: adjusted.map((worth) => worth / divisor), scale: (scale * before) / divisor }
}

export function worthAt(worths: readonly bigint[], positions: readonly number[]): bigint {
  return sumOf(worths.filter((_, position) => positions.includes(position)))
}

export function discountFrom(adjustments: readonly Adjustment[], source: DiscountSource): Minor {
  return sumBy(adjustments, (each) => (each.source === source ? each.amount : 0))
}
