import { expect, test } from 'vitest'
import { cashRefusal } from './cash.ts'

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
