import { type ReactNode, useState } from 'react'
import { formatKilometres } from '../../../domain/distance.ts'
import { formatMoney } from '../../../domain/money.ts'
import type { DeliveryTerms } from '../../../domain/delivery.ts'

import { useStoreInfo, useTranslate, useView } from '../../shop/react/context.ts'
import { Icon } from '../../ui/icon.tsx'
import { bannerClass } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { Facts } from './facts.tsx'

export function DeliveryBanner({ terms }: { terms: DeliveryTerms }): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  const { currency } = useStoreInfo()
  const [isOpen, setOpen] = useState(false)
  // A radius of 0 is shown as 1 km, the least that is ever billed.
  const radius = formatKilometres(terms.freeRadiusKm || 1, locale)
  return (
    <>
      <button
        type="button"
        className={bannerClass('accent')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="delivery" />
        <span>{t('delivery.banner', { radius })}</span>
        <Icon name="right" />
      </button>
      {isOpen && (
        <Sheet title={t('delivery.terms')} onClose={() => setOpen(false)}>
          <Facts
            rows={[
              [t('delivery.free_radius'), radius],
              [t('delivery.minimum_order'), formatMoney(terms.minimumOrder, currency)],
              [t('delivery.cost_outside'), `${formatMoney(terms.costPerKm, currency)} / km`],
              [t('delivery.max_radius'), formatKilometres(terms.maxRadiusKm || 1, locale)],
            ]}
          />
        </Sheet>
      )}
    </>
  )
}
