import type { ReactNode } from 'react'
import { skipsAddress } from '../../../../domain/fulfilment/traits.ts'
import { MAX_ADDRESSES } from '../../../../domain/places/address.ts'
import { Button, buttonLook } from '../../../../ui/button.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { Heading, Stack } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { deliverTo } from '../../../entities/checkout/checkout-choices.ts'
import { CART, CART_THEN_PAYMENT, receiveBy } from '../../../entities/checkout/checkout-plan.ts'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { via } from '../../../runtime/routing/guard.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import type { Steps } from '../use-steps.ts'
import { CourierList, LastCourier, useRates } from './courier-list.tsx'
import { Option, Options } from './option.tsx'
import { describeCost, describeRefusal, nameStoreDelivery, useTranslator } from './shipping-wording.ts'
import { useWhyUnpayable } from './use-why-unpayable.ts'
import styles from './shipping.module.css'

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

export function ShippingSheet({ checkout, steps }: CheckoutProps & { steps: Steps }): ReactNode {
  const { t } = useTranslator()
  const { address, quote, isPickUpOnly } = checkout
  const hasCouriers = address !== undefined && quote.shown?.hasCouriers === true
  const couriers = { checkout, rates: useRates(checkout, hasCouriers), onChosen: steps.carryOn }
  const change = (
    <span className={styles.change}>
      <Button variant="quiet" onClick={() => steps.open('address')}>
        {t('checkout.change')}
      </Button>
    </span>
  )
  return (
    <Sheet title={t('shipping.choose')} size={hasCouriers ? 'tall' : 'fit'} onClose={steps.close}>
      {address && !isPickUpOnly && (
        <Row before={<Icon name="pin" />} title={t('shipping.to', { name: address.name })} after={change}>
          <span>{address.address}</span>
        </Row>
      )}
      {hasCouriers && <LastCourier {...couriers} />}
      <Stack tight>
        <Heading>{t('shipping.from_outlet')}</Heading>
        <Options label={t('shipping.from_outlet')}>
          <StoreOption checkout={checkout} onChosen={steps.carryOn} />
          <PickUpOption checkout={checkout} onChosen={steps.carryOn} />
        </Options>
      </Stack>
      <LoadFailure compact error={quote.error} retry={quote.reload} loading={quote.loading} />
      {hasCouriers && <CourierList {...couriers} />}
    </Sheet>
  )
}

function StoreOption({ checkout, onChosen }: CheckoutProps & { onChosen: () => void }): ReactNode {
  const translator = useTranslator()
  const { t } = translator
  const { outlet, quote, request } = checkout
  const unpayable = useWhyUnpayable(checkout).delivery
  if (!outlet?.delivery) return null
  // The figures on screen may be for the address before this one.
  const offer = quote.data?.storeDelivery
  const refusal = unpayable ?? (quote.data && describeRefusal(quote.data, outlet.delivery, translator))

  function choose(): void {
    checkout.choose(receiveBy(checkout, 'store'))
    onChosen()
  }

  return (
    <Option
      icon="delivery"
      title={nameStoreDelivery(refusal ? undefined : quote.data, t)}
      price={offer && !refusal ? describeCost(offer.cost, translator) : undefined}
      isChosen={request.way === 'store'}
      disabled={!offer || Boolean(refusal)}
      onChoose={choose}
    >
      <span>{refusal || t('shipping.store_hint')}</span>
    </Option>
  )
}

function PickUpOption({ checkout, onChosen }: CheckoutProps & { onChosen: () => void }): ReactNode {
  const t = useTranslate()
  const way = 'pick_up'
  const unpayable = useWhyUnpayable(checkout).pickUp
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
      disabled={unpayable !== undefined}
      onChoose={choose}
    >
      <span>{unpayable ?? checkout.outlet?.address}</span>
    </Option>
  )
}
