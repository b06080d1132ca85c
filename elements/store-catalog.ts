import type { Declaration, Description } from './declaration.ts'

export const storeCatalog: Declaration = {
  tag: 'store-catalog',
  attributes: ['group', 'special', 'q', 'product', 'combo', 'layout'],
  showsMenu: true,
}

export const catalogDescription: Description = {
  declaration: storeCatalog,
  summary: 'Outlet choice, the menu, search, and product and combo detail.',
  attributes: {
    group: { description: 'Shows one group of products.', takes: 'id' },
    special: {
      description: 'Shows the products with this label.',
      takes: ['sale', 'preorder', 'new_release', 'popular', 'featured'],
    },
    q: { description: 'Shows the results of this search.' },
    product: { description: 'Shows one product instead of the menu.', takes: 'id' },
    combo: { description: 'Shows one combo instead of the menu, unless `product` is set.', takes: 'id' },
    layout: {
      description:
        'How products are laid out, until the shopper chooses. Without it, a section is a grid if at least half of it has photos.',
      takes: ['grid', 'list'],
    },
  },
}
