import { type ReactNode, useState } from 'react'
import type { DeliveryTerms } from '../../../domain/fulfilment/delivery.ts'
import { formatFarthest, formatKilometres } from '../../../domain/places/distance.ts'
import { useTranslate, useView } from '../../runtime/context.ts'
import { deferredSheet } from '../../runtime/views/deferred-sheet.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { bannerClass } from '../../../ui/notice.tsx'

const DeliverySheet = deferredSheet(async () => (await import('./sheets.ts')).DeliverySheet)

export function DeliveryBanner({ terms }: { terms: DeliveryTerms }): ReactNode {
  const t = useTranslate()
  const { locale } = useView()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className={bannerClass('accent')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="delivery" />
        <span>
          {terms.freeRadiusKm > 0
            ? t('delivery.banner', { radius: formatKilometres(terms.freeRadiusKm, locale) })
            : t('delivery.banner_paid', { radius: formatFarthest(terms, locale) })}
        </span>
        <Icon name="right" />
      </button>
      {isOpen && <DeliverySheet terms={terms} onClose={() => setOpen(false)} />}
    </>
  )
}
