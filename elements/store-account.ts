import type { Declaration, Description } from './declaration.ts'

export const storeAccount: Declaration = { tag: 'store-account', attributes: [] }

export const accountDescription: Description = {
  declaration: storeAccount,
  summary: 'Login, registration, profile and addresses.',
  attributes: {},
}
