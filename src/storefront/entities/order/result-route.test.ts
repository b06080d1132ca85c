import { expect, test } from 'vitest'
import { phaseOf } from '../../../contract/shop/order-codes.ts'
import type { Order } from './order.ts'
import { checkoutUrlOf, orderNamedBy, resultRoute, secondsToPay } from './result-route.ts'
import { formatRoute, parseRoute } from '../../runtime/routing/routes.ts'

const WALLET_PAGE = 'https://wallet.test/pay'

const CHOICES = {
  status: ['P', 'A', 'S', 'T', 'R', 'Z', 'X'],
  cancelledBy: [null, 'shopper', 'staff', 'system'],
  paid: [false, true],
  method: ['CD', 'OQ', 'BT', 'OVO', 'DANA', 'LINKAJA', 'ShopeePay', 'CC'],
  total: [0, 27_000],
  kind: [null, 'qr', 'transfer', 'other'],
  attemptStatus: ['pending', 'failed', 'paid'],
  checkoutUrl: [null, WALLET_PAGE],
  hasExpired: [false, true],
} as const

type Facts = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }

const EVERY_CASE = Object.entries(CHOICES).reduce<object[]>(
  (cases, [name, values]) => cases.flatMap((facts) => values.map((value) => ({ ...facts, [name]: value }))),
  [{}],
) as Facts[]

const orderOf = (facts: Facts) =>
  ({
    id: 7,
    phase: phaseOf(facts),
    cancelledBy: facts.cancelledBy,
    paid: facts.paid,
    method: facts.method,
    totals: { total: facts.total },
    attempt: facts.kind && { kind: facts.kind, status: facts.attemptStatus, checkoutUrl: facts.checkoutUrl },
  }) as Order

const isCancelled = (facts: Facts) => facts.status === 'X'
const owesNothing = (facts: Facts) => facts.paid || facts.method === 'CD' || facts.total === 0
const owes = (facts: Facts) => !isCancelled(facts) && !owesNothing(facts)
const hasLapsed = (facts: Facts) => facts.hasExpired || (!!facts.kind && facts.attemptStatus === 'failed')
const canPay = (facts: Facts) => owes(facts) && !hasLapsed(facts)
const paysElsewhere = (facts: Facts) => canPay(facts) && (facts.kind === 'other' || !facts.kind)

test.each<[string, (facts: Facts) => boolean]>([
  ['order_cancelled', (facts) => isCancelled(facts) && facts.cancelledBy === 'shopper'],
  ['order_failed', (facts) => isCancelled(facts) && facts.cancelledBy !== 'shopper'],
  ['order_success', (facts) => !isCancelled(facts) && owesNothing(facts)],
  ['order_payment_failed', (facts) => owes(facts) && hasLapsed(facts)],
  ['qris_order', (facts) => canPay(facts) && facts.kind === 'qr'],
  ['va_order', (facts) => canPay(facts) && facts.kind === 'transfer'],
  ['order_payment_pending', paysElsewhere],
])('%s is shown for exactly the orders that it is true of', (name, isTrue) => {
  const wrong = EVERY_CASE.filter(
    (facts) => (resultRoute(orderOf(facts), facts.hasExpired).name === name) !== isTrue(facts),
  )
  expect(EVERY_CASE.some(isTrue)).toBe(true)
  expect(wrong).toEqual([])
})

test('only an order that can still be paid in a wallet is sent to one', () => {
  const expected = (facts: Facts) => (paysElsewhere(facts) && facts.kind ? facts.checkoutUrl : null)
  expect(
    EVERY_CASE.filter((facts) => checkoutUrlOf(orderOf(facts), facts.hasExpired) !== expected(facts)),
  ).toEqual([])
})

test('every result’s address names its order', () => {
  const addresses = new Set(
    EVERY_CASE.map((facts) => formatRoute(resultRoute(orderOf(facts), facts.hasExpired))),
  )
  expect(addresses).toContain('/cart/payment/qris/7')
  expect([...addresses].map((address) => orderNamedBy(parseRoute(address)!))).toEqual(Array(7).fill(7))
})

test.each([
  ['right', '03:00:00', 0, 900],
  ['an hour fast', '04:00:00', -3_600_000, 900],
  ['an hour slow, at the last moment', '02:14:59.500', 3_600_000, 1],
  ['an hour slow, past the deadline', '02:20:00', 3_600_000, 0],
])('the time to pay is the server’s, on a device whose clock is %s', (_, time, clockOffset, seconds) => {
  const order = { attempt: { expiresAt: '2026-01-05T10:15:00+07:00' }, clockOffset } as Order
  expect(secondsToPay(order, Date.parse(`2026-01-05T${time}Z`))).toBe(seconds)
})
