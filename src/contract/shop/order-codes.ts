import type { FulfilmentKind } from '../../domain/fulfilment/fulfilment.ts'
import type { OrderState } from '../../domain/orders/order-states.ts'

/** Each state's `status`, its `status_inquiry`, and the filter that lists it. Its own name is its `status_mark`. */
export const STATE_CODES = {
  waiting_for_payment: { status: 'P', inquiry: 1, filter: 'waiting_for_payment' },
  waiting_confirmation_resto: { status: 'P', inquiry: 2, filter: 'waiting_confirmation' },
  processed: { status: 'A', inquiry: 3, filter: 'processed' },
  ready_to_pickup: { status: 'S', inquiry: 4, filter: 'ready_to_pickup' },
  shipping: { status: 'S', inquiry: 4, filter: 'sent' },
  picked_up: { status: 'T', inquiry: 5, filter: 'pickup' },
  shipped: { status: 'T', inquiry: 5, filter: 'sent' },
  completed: { status: 'Z', inquiry: 6, filter: 'finished' },
  cancelled: { status: 'X', inquiry: 7, filter: 'cancelled' },
} as const satisfies Record<OrderState, { status: string; inquiry: number; filter: string }>

export type StatusFilter = (typeof STATE_CODES)[OrderState]['filter']

export const STATUS_FILTERS: StatusFilter[] = [
  ...new Set(Object.values(STATE_CODES).map(({ filter }) => filter)),
]

export const FULFILMENT_CODES = {
  pick_up: { remark: 'SELF PICK-UP', shipping_delivery_type: null },
  store: { remark: 'DELIVERY', shipping_delivery_type: 1 },
  courier: { remark: 'DELIVERY', shipping_delivery_type: 2 },
} as const satisfies Record<FulfilmentKind, { remark: string; shipping_delivery_type: number | null }>
