import type { Declaration } from './declaration.ts'

/** The shopper's orders; with `token`, one order, read-only; with `lookup`, a form to find one. */
export const storeOrder: Declaration = { tag: 'store-order', attributes: ['token', 'lookup'] }
