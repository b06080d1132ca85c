import { type ReactNode, useState } from 'react'
import { hasTag } from '../../../../contract/api-error.ts'
import { COURIER_GROUPS } from '../../../../domain/fulfilment/delivery.ts'
import { amountInText } from '../../../../ui/amount-in-text.ts'
import { IconButton } from '../../../../ui/button.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Heading, Muted, Stack } from '../../../../ui/page.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { receiveBy } from '../../../entities/checkout/checkout-plan.ts'
import { courierTermsQuery, type Rate, ratesQuery } from '../../../entities/checkout/rates.ts'
import type { Checkout, CheckoutProps } from '../../../entities/checkout/use-checkout.ts'
import { useApi, useShop, useTranslate, useView } from '../../../runtime/context.ts'
import { type QueryResult, useQuery } from '../../../runtime/use-query.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Bullets, InsuranceFacts } from './insurance.tsx'
import { Option, Options } from './option.tsx'
import { describeCost, useTranslator } from './shipping-wording.ts'
import styles from './shipping.module.css'

/** A service's minutes to closing go out of date. */
const REFRESH_MS = 60_000

interface CouriersProps extends CheckoutProps {
  rates: QueryResult<Rate[]>
  onChosen: () => void
}

export function useRates({ request, address }: Checkout, isWanted: boolean): QueryResult<Rate[]> {
  const api = useApi()
  const query = isWanted && address ? ratesQuery(api, request.outlet, request.lines, address.id) : null
  return useQuery(query, { maxAge: 0, pollMs: REFRESH_MS })
}

/** It holds its place while the rates load, so that nothing moves under the shopper's thumb. */
export function LastCourier(props: CouriersProps): ReactNode {
  const t = useTranslate()
  const { rates, checkout } = props
  const last = checkout.choices.rate
  const rate = rates.data?.find(({ id }) => id === last?.id)
  if (!last || (!rate && !rates.loading)) return null
  return (
    <Stack tight>
      <Heading>{t('courier.last')}</Heading>
      <Options label={t('courier.last')}>
        {rate ? (
          <RateOption {...props} rate={rate} />
        ) : (
          <Option icon="delivery" title={last.name} isChosen={false} disabled onChoose={props.onChosen}>
            <span>{t('common.loading')}</span>
          </Option>
        )}
      </Options>
    </Stack>
  )
}

export function CourierList(props: CouriersProps): ReactNode {
  const t = useTranslate()
  const { data: rates, error, loading, reload } = props.rates
  return (
    <Stack tight>
      <Heading>{t('courier.title')}</Heading>
      <LoadFailure compact error={error} retry={reload} loading={loading} />
      {!rates && !error && <RowsSkeleton />}
      {rates?.length === 0 && <Muted>{t('courier.none')}</Muted>}
      {COURIER_GROUPS.filter((group) => rates?.some((rate) => rate.group === group)).map((group) => (
        <Stack key={group} tight>
          <h4 className={styles.group}>{t(`courier.group_${group}`)}</h4>
          <Options label={t(`courier.group_${group}`)}>
            {rates?.map(
              (rate) => rate.group === group && <RateOption key={rate.id} {...props} rate={rate} />,
            )}
          </Options>
        </Stack>
      ))}
    </Stack>
  )
}

function RateOption({ checkout, rate, onChosen }: CouriersProps & { rate: Rate }): ReactNode {
  const translator = useTranslator()
  const { t, currency } = translator
  const [showsTerms, setShowsTerms] = useState(false)
  const { id, name, estimate, insurance, opening } = rate
  const cover =
    insurance?.rule === 'required'
      ? `${t('insurance.required')} (+${amountInText(insurance.fee, currency)})`
      : insurance?.rule === 'included' && t('insurance.included')

  function choose(): void {
    if (checkout.rate?.id !== id)
      checkout.choose(receiveBy(checkout, 'courier', { id, name, estimate, insurance }))
    onChosen()
  }

  const terms = (
    <>
      <IconButton
        icon="info"
        label={t('courier.about', { name })}
        aria-haspopup="dialog"
        onClick={() => setShowsTerms(true)}
      />
      {showsTerms && <CourierTerms rate={rate} onClose={() => setShowsTerms(false)} />}
    </>
  )
  return (
    <Option
      icon="delivery"
      title={name}
      price={describeCost(rate.price, translator)}
      isChosen={checkout.rate?.id === id}
      disabled={opening === 'close'}
      onChoose={choose}
      aside={terms}
    >
      <span>
        {opening === 'close'
          ? t('courier.closed', { hours: rate.hours })
          : [estimate, cover].filter(Boolean).join(' · ')}
      </span>
      {opening === 'closing' && (
        <span>
          <em className={styles.closing}>{t('courier.closing', { minutes: rate.minutesLeft })}</em>
        </span>
      )}
    </Option>
  )
}

function CourierTerms({ rate, onClose }: { rate: Rate; onClose: () => void }): ReactNode {
  const t = useTranslate()
  const query = courierTermsQuery(useShop().api, useView().locale, rate)
  const { data: terms, error, loading, reload } = useQuery(query)
  const facts = [
    rate.estimate && `${t('courier.estimate')}: ${rate.estimate}`,
    `${t('courier.hours')}: ${rate.hours}`,
  ]
  return (
    <Sheet title={t('courier.about', { name: rate.name })} onClose={onClose}>
      <Bullets texts={[...facts.filter(Boolean), ...(terms ?? [])]} />
      {!terms && !error && <RowsSkeleton rows={1} />}
      {hasTag(error, 'TERMS_NOT_FOUND') ? (
        <Notice tone="success">{error.message}</Notice>
      ) : (
        <LoadFailure compact error={error} retry={reload} loading={loading} />
      )}
      {rate.insurance && (
        <>
          <Heading>{t('totals.insurance')}</Heading>
          <InsuranceFacts insurance={rate.insurance} />
        </>
      )}
    </Sheet>
  )
}
