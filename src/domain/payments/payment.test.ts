import { expect, test } from 'vitest'
import { amountRefusal, cashRefusal } from './payment.ts'

test.each([
  ['pick_up', false, false, undefined],
  ['store', true, true, undefined],
  ['store', false, true, 'cash_for_members'],
  ['store', true, false, 'cash_not_on_delivery'],
  ['store', false, false, 'cash_not_on_delivery'],
  ['courier', true, true, 'cash_with_courier'],
] as const)(
  'cash for %s, member %s, cash on delivery %s: %s',
  (fulfilment, isMember, cashOnDelivery, reason) => {
    expect(cashRefusal({ fulfilment, isMember, cashOnDelivery })?.reason).toBe(reason)
  },
)

test('a channel takes its limits themselves, and nothing beyond them', () => {
  const limits = { minAmount: 10_000, maxAmount: 50_000 }
  expect([9999, 10_000, 50_000, 50_001].map((total) => amountRefusal(limits, total))).toEqual([
    { reason: 'under_minimum', limit: 10_000 },
    null,
    null,
    { reason: 'over_maximum', limit: 50_000 },
  ])
})
