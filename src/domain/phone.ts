import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/min'

/** A number in international form (`+62812…`), however it was typed, or null when it is not a phone number. */
export function normalizePhone(typed: string, country: CountryCode = 'ID'): string | null {
  // Contact lists wrap copied numbers in invisible direction marks.
  const text = typed.replace(/\p{Cf}/gu, '').trim()
  const phone = parsePhoneNumberFromString(text, { defaultCountry: country, extract: false })
  return phone?.isValid() ? phone.number : null
}
