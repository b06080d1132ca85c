import type { ComponentType } from 'react'
import type { Locale } from '../../domain/locale.ts'
import type { Language, TextGroup } from '../shop/language.ts'
import type { ScreenProps } from '../shop/react/context.ts'
import type { RouteName } from '../shop/routing/routes.ts'

export type Screens = Partial<Record<RouteName, ComponentType<ScreenProps>>>

/** Code that loads together, with its texts, when one of its screens is needed. Every element has the browsing texts. */
const BUNDLES = {
  menu: [() => import('./menu.tsx'), 'browsing'],
  detail: [() => import('./detail.tsx'), 'browsing', 'item'],
  vouchers: [() => import('./vouchers.ts'), 'vouchers'],
  login: [() => import('./login.ts'), 'ordering', 'account'],
  account: [() => import('./account.ts'), 'ordering', 'account'],
  profile: [() => import('./profile.ts'), 'ordering', 'account'],
  addresses: [() => import('./addresses.ts'), 'addresses'],
  cart: [() => import('./cart.tsx'), 'ordering', 'checkout', 'vouchers', 'item'],
  payment: [() => import('./payment.tsx'), 'ordering', 'payment', 'orders'],
  orders: [() => import('./orders.tsx'), 'ordering', 'payment', 'orders'],
  latest: [() => import('./latest-order.ts'), 'ordering', 'orders'],
  tracking: [() => import('./tracking.ts'), 'ordering', 'orders'],
} satisfies Record<string, [() => Promise<{ css: string }>, ...TextGroup[]]>

export type BundleName = keyof typeof BUNDLES
export type Bundle<Name extends BundleName> = Awaited<ReturnType<(typeof BUNDLES)[Name][0]>>

type RouteBundle = Exclude<BundleName, 'vouchers' | 'latest' | 'tracking'>

/** Every other route is a step of paying. */
const BUNDLE_OF_ROUTE: Partial<Record<RouteName, RouteBundle>> = {
  home: 'menu',
  branch_store: 'menu',
  product_detail: 'detail',
  combo_detail: 'detail',
  terms_conditions: 'detail',
  about: 'detail',
  login: 'login',
  register: 'login',
  account: 'account',
  account_detail: 'account',
  profile: 'profile',
  address: 'addresses',
  add_address: 'addresses',
  detail_address: 'addresses',
  shopping_cart: 'cart',
  payment_method: 'cart',
  orders: 'orders',
  order: 'orders',
}

export function bundleFor(route: RouteName): RouteBundle {
  return BUNDLE_OF_ROUTE[route] ?? 'payment'
}

// React.lazy always suspends once, which would throw the server's markup away. Code already here renders at once.
const arrived = new Map<BundleName, unknown>()

/** Undefined until both its code and its texts are here. */
export function loadedBundle<Name extends BundleName>(
  name: Name,
  language: Language,
  locale: Locale,
): Bundle<Name> | undefined {
  const [, ...groups] = BUNDLES[name]
  return groups.every((group) => language.has(locale, group))
    ? (arrived.get(name) as Bundle<Name> | undefined)
    : undefined
}

export async function loadBundle<Name extends BundleName>(
  name: Name,
  language: Language,
  locale: Locale,
): Promise<Bundle<Name>> {
  const [load, ...groups] = BUNDLES[name]
  const [bundle] = await Promise.all([load(), ...groups.map((group) => language.load(locale, group))])
  arrived.set(name, bundle)
  return bundle as Bundle<Name>
}
