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
  account_detail: 'account',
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

function textsOf(name: BundleName): TextGroup {
  return name === 'menu' || name === 'detail' ? 'browsing' : 'ordering'
}

/** Undefined until both its code and its texts are here. */
export function loadedBundle<Name extends BundleName>(
  name: Name,
  language: Language,
  locale: Locale,
): Bundle<Name> | undefined {
  return language.has(locale, textsOf(name)) ? (arrived.get(name) as Bundle<Name> | undefined) : undefined
}

export async function loadBundle<Name extends BundleName>(
  name: Name,
  language: Language,
  locale: Locale,
): Promise<Bundle<Name>> {
  const [bundle] = await Promise.all([IMPORTS[name](), language.load(locale, textsOf(name))])
  arrived.set(name, bundle)
  return bundle as Bundle<Name>
}
