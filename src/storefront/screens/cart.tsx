import type { ReactNode } from 'react'
import { CartScreen } from '../features/cart/cart-screen.tsx'
import { OrderResult } from '../features/checkout/order-result.tsx'
import { PaymentScreen } from '../features/checkout/payment-screen.tsx'
import { UnconfirmedOrder } from '../features/checkout/unconfirmed-order.tsx'
import type { ScreenProps } from '../shop/react/context.ts'
import type { Screens } from './bundles.ts'

function Cart(props: ScreenProps): ReactNode {
  return <CartScreen {...props} notice={<UnconfirmedOrder />} />
}

export const screens: Screens = {
  shopping_cart: Cart,
  payment_method: PaymentScreen,
  check_status: OrderResult,
  order_success: OrderResult,
  order_failed: OrderResult,
  order_cancelled: OrderResult,
}

export const css = Object.values(
  import.meta.glob<string>('../features/{cart,checkout}/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
