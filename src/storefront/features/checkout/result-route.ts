import type { Order } from '../../shop/api/order.ts'
import type { RouteName } from '../../shop/routing/routes.ts'

/** The result screen that tells the truth about an order, whichever one the address names. */
export function resultRoute({ state, cancelledBy }: Order): RouteName {
  if (state === 'cancelled') return cancelledBy === 'shopper' ? 'order_cancelled' : 'order_failed'
  return state === 'waiting_for_payment' ? 'order_payment_pending' : 'order_success'
}
