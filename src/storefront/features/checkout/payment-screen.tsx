import type { ComponentType, ReactNode } from 'react'
import { EmptyCart } from '../../entities/cart/empty-cart.tsx'
import { useCartContents } from '../../entities/cart/use-cart.ts'
import { CART } from '../../entities/checkout/checkout-plan.ts'
import type { CheckoutProps } from '../../entities/checkout/use-checkout.ts'
import { type ScreenProps, useTranslate } from '../../runtime/context.ts'
import { Screen } from '../../runtime/views/screen.tsx'
import { CartPayment } from './cart-payment.tsx'
import { ChangePayment } from './change-payment.tsx'

interface PaymentScreenProps extends ScreenProps {
  /** How the order is received, which belongs to the cart's feature. */
  Shipping: ComponentType<CheckoutProps>
}

export function PaymentScreen({ route, menu, Shipping }: PaymentScreenProps): ReactNode {
  const t = useTranslate()
  const contents = useCartContents()
  const previousOrderId = route.query?.previousOrderId
  if (previousOrderId)
    return <ChangePayment key={previousOrderId} id={Number.parseInt(previousOrderId) || 0} />
  return (
    <Screen title={t('checkout.title')} up={CART}>
      {contents.outlet ? (
        <CartPayment
          key={contents.outlet}
          contents={contents}
          outletId={contents.outlet}
          Shipping={Shipping}
        />
      ) : (
        <EmptyCart menu={menu} />
      )}
    </Screen>
  )
}
