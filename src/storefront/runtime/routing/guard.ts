import type { Role } from '../events.ts'
import { formatRoute, HOME, isRouteName, parseRoute, type Route, type RouteName, ROUTES } from './routes.ts'

export interface GuardFacts {
  hasOutlet: boolean
  role: Role
}

/** The route that a shopper really gets when they ask for this one. */
export function guard(route: Route, facts: GuardFacts): Route {
  const detour = detourFrom(route, facts)
  return detour ? guard(detour, facts) : route
}

/** A step on the way to `target`, which it remembers whole. */
export function via(name: RouteName, target: Route): Route {
  const [, search = ''] = formatRoute(target).split('?')
  return { name, query: { redirect: target.name, id: String(target.id ?? ''), with: search } }
}

/** Where a step made by `via` was leading. Only our own routes can come out, so a link cannot lead off the shop. */
export function targetOf({ query = {} }: Route): Route | null {
  const { redirect = '', id, with: search = '' } = query
  const path = isRouteName(redirect) ? ROUTES[redirect].path.replace(':id', id ?? '-') : redirect
  return parseRoute(search ? `${path}?${search}` : path)
}

function detourFrom(route: Route, facts: GuardFacts): Route | null {
  const { name } = route
  if (name === 'account') return { name: 'account_detail' }
  if (!facts.hasOutlet && needsOutlet(route)) return via('branch_store', route)
  if (name === 'branch_store' && facts.hasOutlet) return targetOf(route) ?? HOME
  if ((name === 'login' || name === 'register') && facts.role === 'member') return targetOf(route) ?? HOME
  // Whether a tracking token is enough depends on the order, so the screen decides.
  if ((name === 'order' || name === 'check_status') && route.query?.token) return null
  if ((ROUTES[name].customer || route.query?.previousOrderId) && facts.role === 'visitor')
    return via('login', route)
  return null
}

/** Signing in on the way to an order needs no outlet, since the order needs none. */
function needsOutlet(route: Route): boolean {
  const destination = (route.name === 'login' && targetOf(route)) || route
  return !ROUTES[destination.name].anyOutlet
}
