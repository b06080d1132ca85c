import { type ReactNode, useEffect } from 'react'
import { CartScreen } from '../features/cart/cart-screen.tsx'
import { ShippingRecap } from '../features/cart/shipping/shipping-card.tsx'
import { LineEditor } from '../features/catalog/detail/line-editor.tsx'
import { PaymentScreen } from '../features/checkout/payment-screen.tsx'
import { UnconfirmedOrder } from '../features/checkout/unconfirmed-order.tsx'
import { VoucherSheet } from '../features/vouchers/voucher-sheet.tsx'
import { type ScreenProps, type Screens, useView } from '../runtime/context.ts'
import { PAYMENT } from './payment-bundle.ts'

function Cart(props: ScreenProps): ReactNode {
  return (
    <CartScreen
      {...props}
      LineEditor={LineEditor}
      VoucherSheet={VoucherSheet}
      UnconfirmedOrder={UnconfirmedOrder}
    />
  )
}

function Payment(props: ScreenProps): ReactNode {
  const { shop, locale } = useView()
  // So that the result shows at once. A failure shows when it is opened, and is tried again then.
  useEffect(() => void PAYMENT.load(shop.language, locale).catch(() => undefined), [shop, locale])
  return <PaymentScreen {...props} Shipping={ShippingRecap} />
}

export const screens: Screens = { shopping_cart: Cart, payment_method: Payment }

export const css = Object.values(
  import.meta.glob<string>(
    [
      '../features/{cart,checkout,vouchers}/**/*.module.css',
      '../features/catalog/detail/quantity-control.module.css',
      '../entities/order/goods-list.module.css',
    ],
    { query: '?inline', import: 'default', eager: true },
  ),
).join('')
