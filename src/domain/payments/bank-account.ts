/** One of the store's own accounts, at a bank or a wallet. */
export interface BankAccount {
  bank: string
  /** Digits only. */
  number: string
  holder: string
}

export const MAX_BANK_ACCOUNTS = 5

/** The digits of a number as people type or paste it, or null. A wallet's number may come with Indonesia's code. */
export function readAccountNumber(typed: string): string | null {
  const digits = typed
    .normalize('NFKC')
    .replace(/[\s.'"()\p{Pd}\p{Pi}\p{Pf}]/gu, '')
    .replace(/^\+620?/, '0')
  return /^\d{5,20}$/.test(digits) ? digits : null
}

export function isSameAccount(one: BankAccount, other: BankAccount): boolean {
  return one.number === other.number && one.bank.toLowerCase() === other.bank.toLowerCase()
}
