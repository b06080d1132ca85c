import type { Minor } from '../../../domain/money.ts'
import type { OrderEvent, OrderState } from '../../../domain/orders/order-states.ts'
import type { CollectionMethod, RestPlan } from '../../../domain/payments/direct-payment.ts'

interface TakenStep {
  stepId: string
  at: number
  staffId: number
  staffName: string
}

interface MoveStep extends TakenStep {
  event: OrderEvent
  reason?: string
  restock?: boolean
  isNobodyThere?: boolean
  collectedBy?: CollectionMethod
}

/** What staff have been given or found in the store's own account: some money, or nothing of what the shopper says that they paid. */
export type MoneyAnswer =
  | { event: 'receive'; method: CollectionMethod; amount: Minor; rest: RestPlan }
  | { event: 'deny_claim' }

export type MoneyStep = TakenStep & MoneyAnswer

/** A step that staff have taken and may still undo, with the state that it leads to. Nothing follows from it yet. */
export type HeldStep = (MoveStep | MoneyStep) & { state: OrderState }

export const MONEY_STEPS = ['receive', 'deny_claim'] as const

export function isMoneyStep(step: MoveStep | MoneyStep): step is MoneyStep {
  return MONEY_STEPS.some((event) => event === step.event)
}

/** What is done to an order without changing its state. Only staff are shown these, but for `reschedule` and `change`. */
// oxfmt-ignore
export const SIDE_STEPS = [
  'undo', 'rebook', 'waybill', 'rider', 'no_rider', 'credit', 'refund', 'retry_refund', 'take_back', 'see_take_back', 'claim', ...MONEY_STEPS,
  'start', 'reschedule', 'change', 'move_table', 'bill_paid', 'write_off',
] as const
export type SideStep = (typeof SIDE_STEPS)[number]

export function isSideStep(event: string): boolean {
  return SIDE_STEPS.some((step) => step === event)
}
