import type { WireOrder } from '../../contract/orders.ts'
import { formatMoney, toMinor } from '../../domain/money.ts'

export function orderMoney({ currency_id: currency }: WireOrder, major: number): string {
  return formatMoney(toMinor(major, currency), currency)
}
