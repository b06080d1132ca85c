import type { ReactNode } from 'react'
import { skipsAddress } from '../../../../domain/fulfilment/traits.ts'
import { MAX_ADDRESSES } from '../../../../domain/places/address.ts'
import { buttonLook } from '../../../../ui/button.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { deliverTo } from '../../../entities/checkout/checkout-choices.ts'
import { CART, CART_THEN_PAYMENT } from '../../../entities/checkout/checkout-plan.ts'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { via } from '../../../runtime/routing/guard.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import type { Steps } from '../use-steps.ts'
import { Option, Options } from './option.tsx'
import { PickUpOption } from './pick-up-option.tsx'

export function AddressPicker({ checkout, steps }: CheckoutProps & { steps: Steps }): ReactNode {
  const t = useTranslate()
  const { storage } = useShop()
  const { addresses, address: current, request, isSettled } = checkout

  function choose(id: number): void {
    deliverTo(storage, id)
    const staysChosen = request.way === 'store' || (request.way === 'courier' && id === current?.id)
    if (staysChosen) steps.carryOn()
    else steps.open('shipping')
  }

  const add = (addresses.data?.length ?? 0) < MAX_ADDRESSES && (
    <Link
      to={via('add_address', steps.isHeading ? CART_THEN_PAYMENT : CART)}
      {...buttonLook('secondary')}
      onClick={steps.close}
    >
      <Icon name="plus" />
      {t('shipping.new_address')}
    </Link>
  )
  return (
    <Sheet title={t('shipping.address_title')} actions={add} onClose={steps.close}>
      <Options label={t('shipping.address_title')}>
        <PickUpOption checkout={checkout} onChosen={steps.carryOn} />
        {addresses.data?.map(({ id, name, address }) => (
          <Option
            key={id}
            icon="pin"
            title={name}
            isChosen={!skipsAddress(request.way) && id === current?.id}
            onChoose={() => choose(id)}
          >
            <span>{address}</span>
          </Option>
        ))}
      </Options>
      {!isSettled && !addresses.error && <RowsSkeleton rows={1} />}
      <LoadFailure compact error={addresses.error} retry={addresses.reload} loading={addresses.loading} />
    </Sheet>
  )
}
