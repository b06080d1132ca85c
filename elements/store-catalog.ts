import type { Declaration } from './declaration.ts'

/** Outlet choice, the menu, search, and product and combo detail. */
export const storeCatalog: Declaration = {
  tag: 'store-catalog',
  attributes: ['group', 'special', 'q', 'product', 'combo', 'layout'],
  showsMenu: true,
}
