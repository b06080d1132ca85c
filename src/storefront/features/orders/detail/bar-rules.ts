import { type CourierGroup, isDriven } from '../../../../domain/fulfilment/delivery.ts'
import type { FulfilmentKind } from '../../../../domain/fulfilment/fulfilment.ts'
import type { OrderState } from '../../../../domain/orders/order-states.ts'

export type BarAction = 'reload' | 'contact' | 'locate' | 'track' | 'repeat'

export interface BarFacts {
  status: string
  state: OrderState | null
  fulfilment: FulfilmentKind
  group: CourierGroup | null
  /** False while the order's updates are not getting through. */
  live: boolean
}

/** A courier's order is a `parcel` unless a driver takes it to the door, who is `followed` or `unfollowed`. */
type Way = 'pick_up' | 'store' | 'followed' | 'unfollowed' | 'parcel'

const SHOWN_AT_STATUS = ['P', 'A', 'S', 'T', 'R', 'Z', 'X']

// oxfmt-ignore
const ACTIONS: Record<OrderState, Record<Way, BarAction>> = {
  waiting_for_payment:        { pick_up: 'reload',  store: 'reload',  followed: 'reload',  unfollowed: 'reload',  parcel: 'reload' },
  waiting_confirmation_resto: { pick_up: 'contact', store: 'contact', followed: 'contact', unfollowed: 'contact', parcel: 'contact' },
  processed:                  { pick_up: 'reload',  store: 'reload',  followed: 'contact', unfollowed: 'contact', parcel: 'contact' },
  ready_to_pickup:            { pick_up: 'locate',  store: 'reload',  followed: 'reload',  unfollowed: 'reload',  parcel: 'reload' },
  shipping:                   { pick_up: 'reload',  store: 'reload',  followed: 'track',   unfollowed: 'reload',  parcel: 'contact' },
  picked_up:                  { pick_up: 'reload',  store: 'reload',  followed: 'reload',  unfollowed: 'reload',  parcel: 'reload' },
  shipped:                    { pick_up: 'reload',  store: 'reload',  followed: 'reload',  unfollowed: 'reload',  parcel: 'reload' },
  completed:                  { pick_up: 'repeat',  store: 'repeat',  followed: 'repeat',  unfollowed: 'repeat',  parcel: 'repeat' },
  cancelled:                  { pick_up: 'repeat',  store: 'repeat',  followed: 'repeat',  unfollowed: 'repeat',  parcel: 'repeat' },
}

/** The one action at the bottom of an order, or null when there is no bar. */
export function barAction(facts: BarFacts): BarAction | null {
  if (!SHOWN_AT_STATUS.includes(facts.status)) return null
  return facts.state ? ACTIONS[facts.state][wayOf(facts)] : 'reload'
}

function wayOf({ fulfilment, group, live }: BarFacts): Way {
  if (fulfilment !== 'courier') return fulfilment
  if (!isDriven(group)) return 'parcel'
  return live ? 'followed' : 'unfollowed'
}
