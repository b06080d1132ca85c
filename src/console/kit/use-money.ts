import { toMinor } from '../../domain/money.ts'
import { amountInText } from '../../ui/amount-in-text.ts'
import { useShift } from '../context.ts'

/** Writes an amount in major units of the store's currency, as on the wire. A line never ends after "Rp". */
export function useMoney(): (major: number) => string {
  const currency = useShift().staff.store.currency_id
  return (major) => amountInText(toMinor(major, currency), currency)
}
