import type { Order } from './order.ts'
import type { Emit } from '../../runtime/events.ts'

declare module '../../runtime/shop.ts' {
  interface Shop {
    orderUpdates: OrderUpdates
  }
}

export interface OrderUpdates {
  /** Any number of screens may see one change, and some still hold the order as it was; the page hears of it once. */
  record: (order: Order) => void
}

export function createOrderUpdates(emit: Emit): OrderUpdates {
  const newest = new Map<number, Order>()
  return {
    record(order) {
      const { id, orderNo, state, history } = order
      const before = newest.get(id)
      if (before && history.length <= before.history.length) return
      newest.set(id, order)
      if (before && state && state !== before.state)
        emit('store-order-status', { id, orderNo, status: state })
    },
  }
}
