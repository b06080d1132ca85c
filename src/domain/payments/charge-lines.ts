import type { Minor } from '../money.ts'
import { sumBy } from '../sum.ts'

export interface ChargeLine {
  kind: 'goods' | 'fee'
  name: string
  amount: Minor
}

type Named = Omit<ChargeLine, 'kind'>

/**
 * An order as a gateway lists it: positive lines that add up to the total. A gateway has no line for a discount,
 * so discounts and rounding are shared among the goods, and reach the fees only if the goods cannot take them.
 */
export function chargeLines(goods: readonly Named[], fees: readonly Named[], total: Minor): ChargeLine[] {
  const forGoods = amountOf(goods) > 0 ? Math.max(0, total - amountOf(fees)) : 0
  return [...share(forGoods, goods, 'goods'), ...share(total - forGoods, fees, 'fee')].filter(
    (line) => line.amount > 0,
  )
}

/** In proportion. Rounding the running total, rather than each share, loses nothing. */
function share(total: Minor, among: readonly Named[], kind: ChargeLine['kind']): ChargeLine[] {
  const whole = BigInt(amountOf(among) || 1)
  const upTo = (count: number): Minor =>
    Number((BigInt(total) * BigInt(amountOf(among.slice(0, count)))) / whole)
  return among.map(({ name }, index) => ({ kind, name, amount: upTo(index + 1) - upTo(index) }))
}

function amountOf(lines: readonly Named[]): Minor {
  return sumBy(lines, (line) => line.amount)
}
