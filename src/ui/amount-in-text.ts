import { formatMoney, type Minor } from '../domain/money.ts'

/** For a sentence, which must not break between "Rp" and its figure. */
export function amountInText(amount: Minor, currency: string): string {
  return formatMoney(amount, currency).replace(' ', '\u00a0')
}
