import type { OrderEvent, OrderState } from '../orders/order-states.ts'

type ShipperStatus = 'pending' | 'active' | 'inactive'

const ENDED = 4

/** A courier booking's life. `events` are those that the order must have been through by then. */
export const BOOKING_STAGES = {
  requested: { rank: 0, shipper: 'pending', events: [] },
  searching: { rank: 1, shipper: 'active', events: [] },
  assigned: { rank: 2, shipper: 'active', events: [] },
  collected: { rank: 3, shipper: 'active', events: ['dispatch'] },
  delivered: { rank: ENDED, shipper: 'active', events: ['dispatch', 'hand_over'] },
  failed: { rank: ENDED, shipper: 'inactive', events: [] },
  no_driver: { rank: ENDED, shipper: 'inactive', events: [] },
  cancelled: { rank: ENDED, shipper: 'inactive', events: [] },
  undelivered: { rank: ENDED, shipper: 'inactive', events: [] },
} as const satisfies Record<string, { rank: number; shipper: ShipperStatus; events: readonly OrderEvent[] }>

export type BookingStage = keyof typeof BOOKING_STAGES

/** When staff may enter a waybill for a delivery that they send themselves. */
export const WAYBILL_STATES: readonly OrderState[] = ['processed', 'shipping', 'shipped']

export function hasEnded(stage: BookingStage): boolean {
  return BOOKING_STAGES[stage].rank === ENDED
}

/** Until then, a booking can be called off. */
export function awaitsCollection(stage: BookingStage): boolean {
  return BOOKING_STAGES[stage].rank < BOOKING_STAGES.collected.rank
}

/** A booking never goes back, and the first ending stands. */
export function isLateNews(stage: BookingStage, reported: BookingStage): boolean {
  return hasEnded(stage) || BOOKING_STAGES[reported].rank < BOOKING_STAGES[stage].rank
}
