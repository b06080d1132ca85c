import type { Declaration } from './declaration.ts'

/** Cart, checkout and results; with `display="button"`, a button for a header. */
export const storeCart: Declaration = { tag: 'store-cart', attributes: ['display'] }
