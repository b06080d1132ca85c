import type { Declaration } from './declaration.ts'

/** Signing in, and the shopper's account. */
export const storeAccount: Declaration = { tag: 'store-account', attributes: [] }
