import type { Order } from '../../entities/order/order.ts'

export interface ResultProps {
  order: Order
  hasExpired: boolean
  reload: () => void
}
