import type { Minor } from '../../../domain/money.ts'
import type { OrderEvent } from '../../../domain/orders/order-states.ts'
import { TIME_TO_PAY_AGAIN } from './deadlines.ts'
import type { OrderRow } from './find-orders.ts'
import type { MoneyStep } from './steps.ts'

export interface MoneyOutcome {
  changes: Partial<OrderRow>
  /** The event that brings the order to the outlet, which then accepts it. Null if it stays where it is. */
  arrival: OrderEvent | null
  /** Money that the order has no use for. */
  excess: Minor
}

export function amountDue({ state, paidAt, total, partPaid }: OrderRow): Minor {
  return paidAt || state === 'cancelled' ? 0 : total - partPaid
}

/** What staff's word about an order's money makes of it. */
export function moneyOutcome(order: OrderRow, step: MoneyStep): MoneyOutcome {
  const isWaiting = order.state === 'waiting_for_payment'
  const deadline = Math.max(order.paymentDeadline?.getTime() ?? 0, step.at + TIME_TO_PAY_AGAIN)
  const moreTime = isWaiting && { paymentDeadline: new Date(deadline) }
  if (step.event === 'deny_claim')
    return { changes: { claimedAt: null, ...moreTime }, arrival: null, excess: 0 }

  const { method, amount, rest } = step
  const due = amountDue(order)
  // Deciding about a shortfall says nothing of what the shopper has claimed since.
  const answered = amount > 0 && { claimedAt: null }
  if (due === 0) return { changes: { ...answered }, arrival: null, excess: amount }

  const short = Math.max(0, due - amount)
  const isPaid = short === 0 || rest === 'waive'
  const balance = isPaid
    ? { partPaid: 0, paidAt: new Date(step.at), waived: short, total: order.total - short }
    : { partPaid: order.partPaid + amount, ...moreTime }
  const arrival = isPaid ? 'pay' : rest === 'collect' ? 'defer_payment' : null
  return {
    changes: { ...answered, ...balance, paymentMethod: method, cashTendered: null },
    arrival: isWaiting ? arrival : null,
    excess: Math.max(0, amount - due),
  }
}
