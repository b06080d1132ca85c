import { cleanText } from './text.ts'

/** The one form of an address, however it was typed or pasted, or null when it is not an email address. */
export function normalizeEmail(typed: string): string | null {
  const email = cleanText(typed.normalize('NFKC'))
    .replace(/^mailto:/i, '')
    .toLowerCase()
  return email.length <= 254 && /^[^\s@<>(),;:"]+@(?:[\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+$/u.test(email)
    ? email
    : null
}
