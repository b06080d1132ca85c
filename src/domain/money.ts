/** Amounts are integers in the currency's minor unit, which for rupiah is the whole rupiah. */
export type Minor = number

/** Rates are hundredths of a percent, so 11% is 1100 and no float enters a sum. */
export type BasisPoints = number

export const WHOLE: BasisPoints = 10_000

export function decimalsOf(currency: string): 0 | 2 {
  return currency === 'IDR' ? 0 : 2
}

export function toMinor(major: number, currency: string): Minor {
  return Math.round(major * 10 ** decimalsOf(currency))
}

export function toMajor(amount: Minor, currency: string): number {
  return amount / 10 ** decimalsOf(currency)
}

// Building a formatter costs far more than using one.
let rupiahFormat: Intl.NumberFormat | undefined
let decimalFormat: Intl.NumberFormat | undefined

/** The same text in either language and on any runtime, so a server-rendered price hydrates unchanged. */
export function formatMoney(amount: Minor, currency: string): string {
  const sign = amount < 0 ? '-' : ''
  const major = toMajor(Math.abs(amount), currency)
  if (currency === 'IDR')
    return `${sign}Rp ${(rupiahFormat ??= new Intl.NumberFormat('id-ID')).format(major)}`
  decimalFormat ??= new Intl.NumberFormat('en-US', { minimumFractionDigits: 2 })
  return `${sign}${currency} ${decimalFormat.format(major)}`
}

/** How far a price is under its market price, in whole percent; 0 when it is not. */
export function percentOff(price: Minor, marketPrice: Minor): number {
  return marketPrice > price ? Math.round(((marketPrice - price) * 100) / marketPrice) : 0
}
