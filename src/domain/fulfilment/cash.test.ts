import { expect, test } from 'vitest'
import { CASH_FROM_ANYONE, cashRefusal, NO_CASH, withCashOnDelivery } from './cash.ts'

test.each([
  ['pick_up', 'anyone', 'nobody', undefined, undefined],
  ['pick_up', 'members', 'anyone', 'cash_at_counter_for_members', undefined],
  ['pick_up', 'nobody', 'anyone', 'cash_not_at_counter', 'cash_not_at_counter'],
  ['store', 'nobody', 'anyone', undefined, undefined],
  ['store', 'anyone', 'members', 'cash_for_members', undefined],
  ['store', 'anyone', 'nobody', 'cash_not_on_delivery', 'cash_not_on_delivery'],
  ['courier', 'anyone', 'anyone', 'cash_with_courier', 'cash_with_courier'],
] as const)(
  'cash for %s, with the counter open to %s and delivery to %s',
  (fulfilment, counter, delivery, toGuest, toMember) => {
    const reason = (isMember: boolean) => cashRefusal({ counter, delivery }, { fulfilment, isMember })?.reason
    expect([reason(false), reason(true)]).toEqual([toGuest, toMember])
  },
)

test('the switch for cash on delivery keeps a wider rule, and never makes one', () => {
  expect(withCashOnDelivery(CASH_FROM_ANYONE, true)).toEqual(CASH_FROM_ANYONE)
  expect(withCashOnDelivery(CASH_FROM_ANYONE, false)).toEqual({ counter: 'anyone', delivery: 'nobody' })
  expect(withCashOnDelivery(NO_CASH, true)).toEqual({ counter: 'nobody', delivery: 'members' })
})
