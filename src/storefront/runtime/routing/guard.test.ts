import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Role } from '../events.ts'
import { guard, targetOf } from './guard.ts'
import { formatRoute, isRouteName, parseRoute, ROUTES } from './routes.ts'

const guarded = (address: string, role: Role, hasOutlet = true) =>
  formatRoute(guard(parseRoute(address)!, { role, hasOutlet }))

test.each(Object.keys(ROUTES).filter(isRouteName))('the address of %s reads back as itself', (name) => {
  const address = formatRoute({ name, id: 12, query: { q: 'kopi & susu?' } })
  expect(parseRoute(address)).toMatchObject({ name, query: { q: 'kopi & susu?' } })
})

test.each(['promo', '', '/nowhere', '/detail/product/%E0', '/detail/product/abc', '/detail/product'])(
  '"%s" is not ours',
  (address) => {
    expect(parseRoute(address)).toBeNull()
  },
)

test.each<[string, Role, boolean, string]>([
  ['/', 'visitor', false, '/branch-store?redirect=home'],
  ['/detail/product/3', 'guest', false, '/branch-store?redirect=product_detail&id=3'],
  ['/branch-store', 'visitor', true, '/'],
  ['/branch-store?redirect=shopping_cart', 'visitor', true, '/cart'],
  ['/cart', 'visitor', true, '/cart'],
  ['/cart/payment', 'visitor', true, '/cart/payment'],
  [
    '/cart/payment?previousOrderId=4',
    'visitor',
    true,
    '/login?redirect=payment_method&with=previousOrderId%3D4',
  ],
  ['/cart', 'guest', true, '/cart'],
  ['/account', 'visitor', true, '/account/detail'],
  ['/account/profile', 'visitor', true, '/login?redirect=profile'],
  ['/account/order/5', 'visitor', false, '/login?redirect=order&id=5'],
  ['/account/order/5', 'guest', false, '/account/order/5'],
  ['/cart/payment/success', 'guest', false, '/cart/payment/success'],
  ['/cart/payment/check?token=abc', 'visitor', false, '/cart/payment/check?token=abc'],
  ['/cart/payment/check', 'visitor', false, '/login?redirect=check_status'],
  ['/cart/payment/qris/5?token=abc', 'visitor', false, '/login?redirect=qris_order&id=5&with=token%3Dabc'],
  ['/login', 'guest', true, '/login'],
  ['/register?redirect=orders', 'member', true, '/account/order'],
  ['/login?redirect=https://elsewhere.test', 'member', true, '/'],
])('%s, as a %s with an outlet: %s, leads to %s', (address, role, hasOutlet, expected) => {
  expect(guarded(address, role, hasOutlet)).toBe(expected)
})

test('a redirect keeps the whole target, through two steps', () => {
  const wanted = '/account/address/4?redirect=shopping_cart'
  const atOutlets = guarded(wanted, 'visitor', false)
  const atLogin = guarded(atOutlets, 'visitor')
  expect(formatRoute(targetOf(parseRoute(atLogin)!)!)).toBe(wanted)
})

test('whatever the address, the guards end at a route that they accept', () => {
  const names = fc.constantFrom(...Object.keys(ROUTES).filter(isRouteName))
  const query = fc.record({
    redirect: fc.oneof(names, fc.string()),
    id: fc.oneof(fc.constant('3'), fc.string()),
    with: fc.string(),
  })
  const facts = fc.record({
    hasOutlet: fc.boolean(),
    role: fc.constantFrom<Role>('visitor', 'guest', 'member'),
  })
  fc.assert(
    fc.property(names, query, facts, (name, given, known) => {
      const route = guard({ name, id: 1, query: given }, known)
      expect(guard(route, known)).toBe(route)
    }),
    { seed: 20_262, numRuns: 1000 },
  )
})
