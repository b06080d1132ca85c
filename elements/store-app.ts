import type { Declaration } from './declaration.ts'

/** The whole shop, as a full page. */
export const storeApp: Declaration = { tag: 'store-app', attributes: [], showsMenu: true }
