import type { Order } from './api/order.ts'
import type { Emit } from './events.ts'

export interface OrderNews {
  /** Any number of screens may see one change, and some still hold the order as it was; the page hears of it once. */
  saw: (order: Order) => void
}

export function createOrderNews(emit: Emit): OrderNews {
  const newest = new Map<number, Order>()
  return {
    saw(order) {
      const { id, orderNo, state, history } = order
      const before = newest.get(id)
      if (before && history.length <= before.history.length) return
      newest.set(id, order)
      if (before && state && state !== before.state)
        emit('store-order-status', { id, orderNo, status: state })
    },
  }
}
