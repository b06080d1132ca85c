import { OrderList } from '../features/orders/list/order-list.tsx'
import { OrderScreen } from '../features/orders/owner/order-screen.tsx'
import { PaymentPanel } from '../features/payment/payment-panel.tsx'
import type { Screens } from '../runtime/context.ts'

export const screens: Screens = {
  orders: OrderList,
  order: (props) => <OrderScreen {...props} Payment={PaymentPanel} />,
}

export { css } from './order-css.ts'
