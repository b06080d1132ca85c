import type { Order } from '../../shop/api/order.ts'
import type { Route } from '../../shop/routing/routes.ts'

export interface ResultProps {
  order: Order
  hasExpired: boolean
  reload: () => void
  /** Puts another result screen in this one's place, for the same order. */
  moveTo: (route: Route) => void
}
