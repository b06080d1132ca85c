import { OrderList } from '../features/orders/list/order-list.tsx'
import { OrderScreen } from '../features/orders/owner/order-screen.tsx'
import { PaymentPanel } from '../features/payment/payment-panel.tsx'
import type { Screens } from '../runtime/context.ts'

export const screens: Screens = {
  orders: OrderList,
  order: (props) => <OrderScreen {...props} Payment={PaymentPanel} />,
}

export const css = Object.values(
  import.meta.glob<string>(
    ['../features/{orders,payment}/**/*.module.css', '../entities/order/goods-list.module.css'],
    {
      query: '?inline',
      import: 'default',
      eager: true,
    },
  ),
).join('')
