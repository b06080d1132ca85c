import { OrderList } from '../features/orders/order-list.tsx'
import { OrderScreen } from '../features/orders/order-screen.tsx'
import type { Screens } from './bundles.ts'

export const screens: Screens = { orders: OrderList, order: OrderScreen }

export const css = Object.values(
  import.meta.glob<string>('../features/orders/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
