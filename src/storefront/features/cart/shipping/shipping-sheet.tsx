import type { ReactNode } from 'react'
import { receiveBy } from '../../../entities/checkout/checkout-plan.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { Button } from '../../../../ui/button.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { Heading, Stack } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import type { Steps } from '../use-steps.ts'
import { CourierList, LastCourier, useRates } from './courier-list.tsx'
import { Option, Options } from './option.tsx'
import { PickUpOption } from './pick-up-option.tsx'
import { describeCost, describeRefusal, nameStoreDelivery } from './shipping-wording.ts'
import styles from './shipping.module.css'
import { useTranslator } from './use-translator.ts'
import { useWhyUnpayable } from './use-why-unpayable.ts'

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
  const unpayable = useWhyUnpayable(checkout)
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
