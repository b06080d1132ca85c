import type { ComponentType, ReactNode } from 'react'
import { CART } from '../../shop/checkout-plan.ts'
import { type ScreenProps, useCartContents, useTranslate } from '../../shop/react/context.ts'
import { EmptyCart } from '../../shop/react/empty-cart.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import type { CheckoutProps } from '../../shop/react/use-checkout.ts'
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
