import { formatNumber } from './numbers.ts'

/** Amounts are integers in the currency's minor unit, which for rupiah is the whole rupiah. */
export type Minor = number

/** Rates are hundredths of a percent, so 11% is 1100 and no float enters a sum. */
export type BasisPoints = number

export const WHOLE: BasisPoints = 10_000

export const toBasisPoints = (percent: number): BasisPoints => Math.round(percent * 100)

export const toPercent = (rate: BasisPoints): number => rate / 100

export function decimalsOf(currency: string): 0 | 2 {
  return currency === 'IDR' ? 0 : 2
}

export function toMinor(major: number, currency: string): Minor {
  return Math.round(major * 10 ** decimalsOf(currency))
}

export function toMajor(amount: Minor, currency: string): number {
  return amount / 10 ** decimalsOf(currency)
}

/** The same text in either language. */
export function formatMoney(amount: Minor, currency: string): string {
  const major = toMajor(Math.abs(amount), currency)
  const text =
    currency === 'IDR' ? `Rp ${formatNumber(major, 'id')}` : `${currency} ${formatNumber(major, 'en', 2)}`
  return amount < 0 ? `-${text}` : text
}

/** How far a price is under its market price, in whole percent; 0 when it is not. */
export function percentOff(price: Minor, marketPrice: Minor): number {
  return marketPrice > price ? Math.round(((marketPrice - price) * 100) / marketPrice) : 0
}
