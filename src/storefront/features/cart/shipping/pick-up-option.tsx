import type { ReactNode } from 'react'
import { receiveBy } from '../../../entities/checkout/checkout-plan.ts'
import { useTranslate } from '../../../runtime/context.ts'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { Option } from './option.tsx'

export function PickUpOption({ checkout, onChosen }: CheckoutProps & { onChosen: () => void }): ReactNode {
  const t = useTranslate()
  const way = 'pick_up'
  function choose(): void {
    checkout.choose(receiveBy(checkout, way))
    onChosen()
  }
  return (
    <Option
      icon="store"
      title={t('cart.pick_up')}
      price={t('shipping.free')}
      isChosen={checkout.request.way === way}
      onChoose={choose}
    >
      <span>{checkout.outlet?.address}</span>
    </Option>
  )
}
