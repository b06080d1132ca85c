/** One of the store's own accounts, at a bank or a wallet. */
export interface BankAccount {
  bank: string
  /** Digits only. */
  number: string
  holder: string
}
