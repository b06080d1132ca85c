import { OrderList } from '../features/orders/order-list.tsx'
import { OrderScreen } from '../features/orders/order-screen.tsx'
import type { Screens } from './bundles.ts'

export { LatestOrder } from '../features/orders/latest-order.tsx'

export const screens: Screens = { orders: OrderList, order: OrderScreen }

export const css = Object.values(
  import.meta.glob<string>('../features/orders/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
