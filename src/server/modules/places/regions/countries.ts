import { getCountries } from 'libphonenumber-js/min'
import type { Locale } from '../../../../domain/locale.ts'
import { INDONESIA } from '../../../../domain/places/address.ts'

/** Outposts of a few hundred people or fewer. Without them the list fits the storefront's one page of 240. */
const OUTPOSTS = ['AC', 'CC', 'IO', 'SJ', 'TA']

const CODES: string[] = getCountries().filter((code) => !OUTPOSTS.includes(code))

export function isCountry(code: string): boolean {
  return CODES.includes(code)
}

/** Indonesia, then the rest by name. */
export function countriesIn(locale: Locale): { id: string; name: string }[] {
  const names = new Intl.DisplayNames(locale, { type: 'region' })
  const { compare } = new Intl.Collator(locale)
  return CODES.map((id) => ({ id, name: names.of(id) ?? id })).toSorted(
    (a, b) => Number(b.id === INDONESIA) - Number(a.id === INDONESIA) || compare(a.name, b.name),
  )
}
