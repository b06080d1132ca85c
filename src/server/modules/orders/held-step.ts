import type { Order } from './find-orders.ts'
import { paidAtAfter } from './states.ts'

/** With any held step shown as taken. Shoppers see it only once it is confirmed. */
export function asStaffSeeIt<Seen extends Order>(order: Seen): Seen {
  if (!order.heldStep) return order
  const { event, state, at, staffId, staffName, stepId, reason = null } = order.heldStep
  const movedAt = new Date(at)
  const log = { event, state, staffId, staffName, stepId, reason, at: movedAt }
  return {
    ...order,
    state,
    movedAt,
    paidAt: paidAtAfter(order, event, at),
    logs: [...order.logs, { ...log, actor: 'staff' }],
  }
}
