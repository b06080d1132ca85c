import type { OrderState } from '../../domain/order-states.ts'
import type { Order } from './api/orders.ts'
import type { Emit } from './events.ts'

export interface OrderNews {
  /** Any number of screens may see one change; the page hears of it once. */
  saw: (order: Order) => void
}

export function createOrderNews(emit: Emit): OrderNews {
  const lastSeen = new Map<number, OrderState>()
  return {
    saw({ id, orderNo, state }) {
      const before = lastSeen.get(id)
      if (!state || state === before) return
      lastSeen.set(id, state)
      if (before) emit('store-order-status', { id, orderNo, status: state })
    },
  }
}
