import type { PaymentRefusal } from '../payments/refusals.ts'
import type { FulfilmentKind } from './fulfilment.ts'
import { traitsOf } from './traits.ts'

export function cashRefusal(order: {
  fulfilment: FulfilmentKind | null
  isMember: boolean
  cashOnDelivery: boolean
}): PaymentRefusal | null {
  const { takesCash } = traitsOf(order.fulfilment)
  if (takesCash === 'always') return null
  if (takesCash === 'never') return { reason: 'cash_with_courier' }
  if (!order.cashOnDelivery) return { reason: 'cash_not_on_delivery' }
  return order.isMember ? null : { reason: 'cash_for_members' }
}
