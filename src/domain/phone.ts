import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { cleanText } from './text.ts'

/** A plus and 15 digits. The small metadata set lets longer Indonesian numbers through. */
const MAX_LENGTH = 16

/** A number in international form (`+62812…`), however it was typed, or null when it is not a phone number. */
export function normalizePhone(typed: string, country: CountryCode = 'ID'): string | null {
  // Contact lists wrap copied numbers in invisible direction marks, and the parser reads neither `(+62)` nor `0062`.
  const text = cleanText(typed).replace(/[()]/g, '').trim().replace(/^0062/, '+62')
  const phone = parsePhoneNumberFromString(text, { defaultCountry: country, extract: false })
  return phone?.isValid() && phone.number.length <= MAX_LENGTH ? phone.number : null
}
