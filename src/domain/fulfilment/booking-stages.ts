import type { OrderEvent, OrderState } from '../orders/order-states.ts'

const ENDED = 4

/** A courier booking's life. `events` are those that the order must have been through by then. */
export const BOOKING_STAGES = {
  requested: { rank: 0, events: [] },
  searching: { rank: 1, events: [] },
  assigned: { rank: 2, events: [] },
  collected: { rank: 3, events: ['dispatch'] },
  delivered: { rank: ENDED, events: ['dispatch', 'hand_over'] },
  failed: { rank: ENDED, events: [] },
  no_driver: { rank: ENDED, events: [] },
  cancelled: { rank: ENDED, events: [] },
  undelivered: { rank: ENDED, events: [] },
} as const satisfies Record<string, { rank: number; events: readonly OrderEvent[] }>

export type BookingStage = keyof typeof BOOKING_STAGES

/** When staff may enter a waybill for a delivery that they send themselves. */
export const WAYBILL_STATES: readonly OrderState[] = ['processed', 'shipping', 'shipped']

export function hasEnded(stage: BookingStage): boolean {
  return BOOKING_STAGES[stage].rank === ENDED
}

/** No driver is coming, so staff must book another or send the order themselves. */
export function hasFallenThrough(stage: BookingStage): boolean {
  return hasEnded(stage) && stage !== 'delivered'
}

/** Until then, a booking can be called off. */
export function awaitsCollection(stage: BookingStage): boolean {
  return BOOKING_STAGES[stage].rank < BOOKING_STAGES.collected.rank
}

/** A booking never goes back, and the first ending stands. */
export function isLateUpdate(stage: BookingStage, reported: BookingStage): boolean {
  return hasEnded(stage) || BOOKING_STAGES[reported].rank < BOOKING_STAGES[stage].rank
}
