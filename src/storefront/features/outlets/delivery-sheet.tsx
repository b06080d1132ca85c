import type { ReactNode } from 'react'
import type { DeliveryTerms } from '../../../domain/fulfilment/delivery.ts'
import { formatFarthest, formatKilometres } from '../../../domain/places/distance.ts'
import { formatMoney } from '../../../domain/money.ts'
import { useStoreInfo, useTranslate, useView } from '../../runtime/context.ts'
import { Sheet } from '../../../ui/sheet.tsx'
import { type Fact, Facts } from './facts.tsx'

export function DeliverySheet({ terms, onClose }: { terms: DeliveryTerms; onClose: () => void }): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  const { currency } = useStoreInfo()
  const { freeRadiusKm, minimumOrder, costPerKm } = terms
  // With no free radius every delivery is charged, so nothing here may call one free.
  const hasFreeRadius = freeRadiusKm > 0
  const rows: Fact[] = [
    [t('delivery.minimum_order'), formatMoney(minimumOrder, currency)],
    [
      t(hasFreeRadius ? 'delivery.cost_outside' : 'delivery.cost'),
      `${formatMoney(costPerKm, currency)} / km`,
    ],
    [t('delivery.max_radius'), formatFarthest(terms, locale)],
  ]
  if (hasFreeRadius) rows.unshift([t('delivery.free_radius'), formatKilometres(freeRadiusKm, locale)])
  return (
    <Sheet title={t('delivery.terms')} onClose={onClose}>
      <Facts rows={rows} />
    </Sheet>
  )
}
