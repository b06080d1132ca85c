import type { Order } from '../../shop/api/order.ts'

export interface ResultProps {
  order: Order
  hasExpired: boolean
  reload: () => void
}
