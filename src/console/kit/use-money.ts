import { formatMoney, toMinor } from '../../domain/money.ts'
import { useShift } from '../context.ts'

/** Writes an amount in major units of the store's currency, as on the wire. */
export function useMoney(): (major: number) => string {
  const currency = useShift().staff.store.currency_id
  return (major) => formatMoney(toMinor(major, currency), currency)
}
