import type { PaymentRefusal } from '../payments/refusals.ts'
import type { FulfilmentKind } from './fulfilment.ts'
import { traitsOf } from './traits.ts'

export const CASH_PAYERS = ['anyone', 'members', 'nobody'] as const
export type CashPayers = (typeof CASH_PAYERS)[number]

/** Where cash changes hands: at the outlet, or with its own driver. */
export const CASH_PLACES = ['counter', 'delivery'] as const
export type CashPlace = (typeof CASH_PLACES)[number]

/** Who may pay an outlet in cash. */
export type CashRules = Record<CashPlace, CashPayers>

/** A new store may have no other way to be paid. The limits on unpaid orders bound what a guest can cost it. */
export const CASH_FROM_ANYONE: CashRules = { counter: 'anyone', delivery: 'anyone' }

export const NO_CASH: CashRules = { counter: 'nobody', delivery: 'nobody' }

const REASONS = {
  counter: { members: 'cash_at_counter_for_members', nobody: 'cash_not_at_counter' },
  delivery: { members: 'cash_for_members', nobody: 'cash_not_on_delivery' },
} as const

export function cashRefusal(
  rules: CashRules,
  order: { fulfilment: FulfilmentKind | null; isMember: boolean },
): PaymentRefusal | null {
  const place = traitsOf(order.fulfilment).cashPlace
  if (!place) return { reason: 'cash_with_courier' }
  const payers = rules[place]
  if (payers === 'anyone' || (payers === 'members' && order.isMember)) return null
  return { reason: REASONS[place][payers] }
}

export function takesCashOnDelivery(rules: CashRules): boolean {
  return rules.delivery !== 'nobody'
}

/** A plain switch opens it to members, as guests are a risk that the owner should choose. */
export function withCashOnDelivery(rules: CashRules, isOn: boolean): CashRules {
  if (isOn === takesCashOnDelivery(rules)) return rules
  return { ...rules, delivery: isOn ? 'members' : 'nobody' }
}
