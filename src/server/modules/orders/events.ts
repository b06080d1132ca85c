import type { Line } from '../../../domain/catalog/line.ts'
import type { Actor, OrderEvent, OrderState } from '../../../domain/orders/order-states.ts'
import type { CollectionMethod } from '../../../domain/payments/direct-payment.ts'
import type { Setup } from '../../platform/setup-cache/setup-cache.ts'
import type { Outlet } from '../stores/index.ts'
import type { OrderRow } from './find-orders.ts'
import type { MoneyOutcome } from './money-outcome.ts'
import type { MoneyStep } from './steps.ts'

export interface OrderAction {
  event: OrderEvent
  /** With a change to cash: what the shopper will hand over. */
  cashTendered?: number | null
  actor: Actor
  at: number
  staffId?: number
  staffName?: string
  stepId?: string
  reason?: string
  /** On cancelling: put back units that were already deducted. */
  restock?: boolean
  /** On rejecting a round: staff found nobody at its table. */
  isNobodyThere?: boolean
  /** At hand-over: how the rest of a part payment came. In cash, unless this says otherwise. */
  collectedBy?: CollectionMethod
}

export interface PlacedOrder {
  /** Its customer is locked. */
  order: OrderRow
  outlet: Outlet
  /** With their stock, which is locked. */
  lines: Line[]
}

export interface OrderMove extends OrderAction {
  /** Locked, and as it was before the move. */
  order: OrderRow
  /** Where it has moved to. */
  state: OrderState
  outlet: Outlet
}

export interface AnsweredMoney extends MoneyOutcome {
  /** Locked, and as it was before. */
  order: OrderRow
  step: MoneyStep
}

export interface RevaluedOrder {
  /** It is locked. */
  orderId: number
  at: number
}

declare module '../services.ts' {
  interface Events {
    orderPlaced: PlacedOrder
    orderMoved: OrderMove
    /** Without a move, it has been changed, refunded, paid by a bill or written off. */
    orderRevalued: RevaluedOrder
    /** Staff have moved its time. It is locked, and as it now stands. */
    orderRescheduled: { order: OrderRow; at: number }
    /** It was accepted for later, and must now be started. */
    orderDue: { orderId: number; storeId: number; at: number }
    /** Its shopper says that it is paid. */
    paymentClaimed: { orderId: number; storeId: number; at: number }
    /** Staff have said what arrived. Any move that follows from it comes afterwards. */
    moneyAnswered: AnsweredMoney
    /** It was placed with cash, or paid, and the outlet owes an answer. */
    orderReachedOutlet: { orderId: number; outlet: Outlet; at: number; setup: Setup }
  }
}
