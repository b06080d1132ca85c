import { ItemScreen } from '../features/catalog/detail/item-screen.tsx'
import { About } from '../features/outlets/pages/about.tsx'
import { Terms } from '../features/outlets/pages/terms.tsx'
import type { Screens } from './bundles.ts'

export const screens: Screens = {
  product_detail: ItemScreen,
  combo_detail: ItemScreen,
  terms_conditions: Terms,
  about: About,
}

export const css = Object.values(
  import.meta.glob<string>('../features/{catalog/detail,outlets/pages}/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
