import type { OrderEvent, OrderState } from '../../../domain/orders/order-states.ts'

/** A step that staff have taken and may still undo. Nothing follows from it until it is confirmed. */
export interface HeldStep {
  stepId: string
  event: OrderEvent
  /** The state that it leads to. */
  state: OrderState
  at: number
  staffId: number
  staffName: string
  reason?: string
  restock?: boolean
}

/** What staff do to an order without changing its state. Only staff are shown these. */
export const SIDE_STEPS = ['undo', 'rebook', 'waybill', 'credit', 'refund', 'retry_refund'] as const
export type SideStep = (typeof SIDE_STEPS)[number]

export function isSideStep(event: string): boolean {
  return SIDE_STEPS.some((step) => step === event)
}
