import { type Minor, toMajor, toMinor } from '../../../domain/money.ts'
import { invalidField } from './api-error.ts'

/** An amount from a request, in minor units. One with more decimals than the currency has is refused, not rounded. */
export function exactAmount(path: string, major: number, currency: string): Minor {
  const minor = toMinor(major, currency)
  if (toMajor(minor, currency) === major) return minor
  throw invalidField(path, {
    en: `has more decimals than ${currency} allows`,
    id: `memiliki desimal lebih banyak daripada yang diizinkan ${currency}`,
  })
}
