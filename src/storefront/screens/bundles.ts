import type { ComponentType } from 'react'
import type { Locale } from '../../domain/locale.ts'
import type { Language, TextGroup } from '../shop/language.ts'
import type { ScreenProps } from '../shop/react/context.ts'
import type { RouteName } from '../shop/routing/routes.ts'

export type Screens = Partial<Record<RouteName, ComponentType<ScreenProps>>>

/** Code that loads together, and only when one of its screens is needed. */
const IMPORTS = {
  menu: () => import('./menu.tsx'),
  detail: () => import('./detail.ts'),
  login: () => import('./login.ts'),
  account: () => import('./account.ts'),
  profile: () => import('./profile.ts'),
  addresses: () => import('./addresses.ts'),
  cart: () => import('./cart.tsx'),
  orders: () => import('./orders.ts'),
  tracking: () => import('./tracking.ts'),
}

export type BundleName = keyof typeof IMPORTS
export type Bundle<Name extends BundleName> = Awaited<ReturnType<(typeof IMPORTS)[Name]>>

/** A route that is absent has no screen in this version, and says so. */
const BUNDLE_OF_ROUTE: Partial<Record<RouteName, Exclude<BundleName, 'tracking'>>> = {
  home: 'menu',
  branch_store: 'menu',
  product_detail: 'detail',
  combo_detail: 'detail',
  terms_conditions: 'detail',
  about: 'detail',
  login: 'login',
  register: 'login',
  account_detail: 'account',
  profile: 'profile',
  address: 'addresses',
  add_address: 'addresses',
  detail_address: 'addresses',
  shopping_cart: 'cart',
  payment_method: 'cart',
  check_status: 'cart',
  order_success: 'cart',
  order_failed: 'cart',
  order_cancelled: 'cart',
  orders: 'orders',
  order: 'orders',
}

export function bundleFor(route: RouteName): Exclude<BundleName, 'tracking'> | undefined {
  return BUNDLE_OF_ROUTE[route]
}

// React.lazy always suspends once, which would throw the server's markup away. Code already here renders at once.
const arrived = new Map<BundleName, unknown>()

/** Every element has the browsing texts in any case. */
const TEXTS: Record<BundleName, TextGroup[]> = {
  menu: ['browsing'],
  detail: ['browsing'],
  login: ['ordering', 'account'],
  account: ['ordering', 'account'],
  profile: ['ordering', 'account'],
  addresses: ['addresses'],
  cart: ['ordering'],
  orders: ['ordering'],
  tracking: ['ordering'],
}

/** Undefined until both its code and its texts are here. */
export function loadedBundle<Name extends BundleName>(
  name: Name,
  language: Language,
  locale: Locale,
): Bundle<Name> | undefined {
  return TEXTS[name].every((group) => language.has(locale, group))
    ? (arrived.get(name) as Bundle<Name> | undefined)
    : undefined
}

export async function loadBundle<Name extends BundleName>(
  name: Name,
  language: Language,
  locale: Locale,
): Promise<Bundle<Name>> {
  const [bundle] = await Promise.all([
    IMPORTS[name](),
    ...TEXTS[name].map((group) => language.load(locale, group)),
  ])
  arrived.set(name, bundle)
  return bundle as Bundle<Name>
}
