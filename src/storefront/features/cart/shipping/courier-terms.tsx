import type { ReactNode } from 'react'
import { hasTag } from '../../../../contract/api-error.ts'
import { courierTermsQuery, type Rate } from '../../../entities/checkout/rates.ts'
import { useShop, useTranslate, useView } from '../../../runtime/context.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { useQuery } from '../../../runtime/use-query.ts'
import { Notice } from '../../../../ui/notice.tsx'
import { Heading } from '../../../../ui/page.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { Bullets } from './bullets.tsx'
import { InsuranceFacts } from './insurance.tsx'

export function CourierTerms({ rate, onClose }: { rate: Rate; onClose: () => void }): ReactNode {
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
