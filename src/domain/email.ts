/** The one form of an address, however it was typed or pasted, or null when it is not an email address. */
export function normalizeEmail(typed: string): string | null {
  const email = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^mailto:/i, '')
    .toLowerCase()
  return email.length <= 254 && /^[^\s@<>(),;:"]+@(?:[\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+$/u.test(email)
    ? email
    : null
}
