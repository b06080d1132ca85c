import type { ReactNode } from 'react'
import { skipsAddress, traitsOf } from '../../../../domain/fulfilment/traits.ts'
import { buttonLook, IconButton } from '../../../../ui/button.tsx'
import { SelectField } from '../../../../ui/field.tsx'
import { Icon } from '../../../../ui/icon.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Card } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { CART, CART_THEN_PAYMENT, idleChoices, receiveBy } from '../../../entities/checkout/checkout-plan.ts'
import { pickUpTimesQuery } from '../../../entities/checkout/quote.ts'
import type { CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { InsuranceChoice } from './insurance.tsx'
import {
  describeDestination,
  describeMoment,
  describeRefusal,
  describeTerms,
  describeWay,
  useTranslator,
} from './shipping-wording.ts'
import { useWhyUnpayable } from './use-why-unpayable.ts'
import styles from './shipping.module.css'

/** In the cart, where the way of receiving the order is chosen. */
export function ShippingCard({ checkout, onChoose }: CheckoutProps & { onChoose: () => void }): ReactNode {
  const translator = useTranslator()
  const { t } = translator
  const { request, outlet, isPickUpOnly, setback } = checkout
  const { way } = request
  const unpayable = useWhyUnpayable(checkout)
  const showsTerms = setback !== 'refused' && (way === null || way === 'store')
  return (
    <Card title={t('shipping.title')}>
      {isPickUpOnly ? (
        <WayRow checkout={checkout} />
      ) : (
        <div className={styles.withAside}>
          <button type="button" aria-haspopup="dialog" onClick={onChoose}>
            <WayRow checkout={checkout} after={!way && <Icon name="right" />} />
          </button>
          {way && (
            <IconButton
              icon="close"
              label={t('shipping.remove')}
              onClick={() => checkout.choose(receiveBy(checkout, null))}
            />
          )}
        </div>
      )}
      <WayDetails checkout={checkout} />
      {unpayable.pickUp && (way === null || way === 'pick_up') && (
        <Notice tone="warning" icon="store">
          {unpayable.pickUp}
        </Notice>
      )}
      {showsTerms && outlet?.delivery && (
        <Notice tone={unpayable.delivery ? 'warning' : 'accent'} icon="delivery">
          {unpayable.delivery ?? describeTerms(outlet.delivery, translator)}
        </Notice>
      )}
    </Card>
  )
}

/** On the payment screen, which a shopper may reach without having seen the time or the insurance. */
export function ShippingRecap({ checkout }: CheckoutProps): ReactNode {
  const translator = useTranslator()
  const { t } = translator
  const customer = useCustomer()
  const { request, isSettled, isPickUpOnly } = checkout
  const { title, detail } = describeDestination(checkout, translator)
  const change = !isPickUpOnly && (
    <span className={styles.change}>
      <Link to={CART} {...buttonLook('quiet')}>
        {t('checkout.change')}
      </Link>
    </span>
  )
  const choose = (
    <Link to={CART_THEN_PAYMENT} {...buttonLook('quiet')}>
      {t('shipping.choose')}
    </Link>
  )
  return (
    <Card title={t('shipping.title')}>
      {request.way && (
        <>
          <WayRow checkout={checkout} after={change} />
          <Row before={<Icon name="pin" />} title={title}>
            <span>{detail}</span>
            <span>
              {customer?.name} · <span>{customer?.phone}</span>
            </span>
          </Row>
        </>
      )}
      <WayDetails checkout={checkout} />
      {!request.way && isSettled && (
        <Notice tone="warning" action={choose}>
          {t('shipping.not_chosen')}
        </Notice>
      )}
    </Card>
  )
}

function WayRow({ checkout, after }: CheckoutProps & { after?: ReactNode }): ReactNode {
  const { title, detail } = describeWay(checkout, useTranslator())
  return (
    <Row
      before={<Icon name={skipsAddress(checkout.request.way) ? 'store' : 'delivery'} />}
      title={title}
      after={after}
    >
      {detail && <span>{detail}</span>}
    </Row>
  )
}

/** What is left to choose about the way, or why it was taken away. */
function WayDetails({ checkout }: CheckoutProps): ReactNode {
  const translator = useTranslator()
  const { t } = translator
  const { request, rate, setback, choices, outlet, quote } = checkout
  const terms = outlet?.delivery
  const refusal =
    setback === 'refused' &&
    terms &&
    quote.shown?.storeDelivery?.refusal &&
    `${t('shipping.refused')} ${describeRefusal(quote.shown, terms, translator)}\n${describeTerms(terms, translator)}`
  const notice = setback === 'address_gone' ? t('shipping.address_gone') : refusal || choices.shippingNotice
  return (
    <>
      {notice && <Notice tone="danger">{notice}</Notice>}
      {idleChoices(choices, checkout).map((choice) => (
        <Notice key={choice} tone="warning">
          {t(`shipping.${choice}`)}
        </Notice>
      ))}
      {traitsOf(request.way).schedulable && <PickUpTime checkout={checkout} />}
      {rate?.insurance && <InsuranceChoice checkout={checkout} insurance={rate.insurance} />}
    </>
  )
}

const REFRESH_MS = 60_000

function PickUpTime({ checkout }: CheckoutProps): ReactNode {
  const t = useTranslate()
  const { outlet, request } = checkout
  const query = pickUpTimesQuery(useShop().api, request.outlet)
  const { data, error, loading, reload } = useQuery(query, { pollMs: REFRESH_MS })
  // A chosen time stays in view until the server says that it has passed.
  const times = [...new Set([request.pickUpAt ?? [], data ?? []].flat())].toSorted()
  if (data && times.length === 0) return null
  return (
    <>
      <SelectField
        label={t('shipping.time')}
        value={request.pickUpAt ?? ''}
        onChange={({ target }) => checkout.choose({ pickUpAt: target.value || null, shippingNotice: null })}
      >
        <option value="">{t('shipping.as_soon')}</option>
        {outlet &&
          times.map((time) => (
            <option key={time} value={time}>
              {describeMoment(time, outlet, t)}
            </option>
          ))}
      </SelectField>
      {!data && <LoadFailure compact error={error} retry={reload} loading={loading} />}
    </>
  )
}
