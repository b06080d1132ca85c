import type { ReactNode } from 'react'
import type { DeliveryTerms } from '../../../domain/fulfilment/delivery.ts'
import { formatMoney } from '../../../domain/money.ts'
import { formatFarthest, formatKilometres } from '../../../domain/places/distance.ts'
import { buttonLook } from '../../../ui/button.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { Heading, Stack } from '../../../ui/page.tsx'
import { Thumbnail } from '../../../ui/picture.tsx'
import { Row } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { ClosedNotice } from '../../entities/outlet/closed-notice.tsx'
import type { Outlet } from '../../entities/outlet/outlet-api.ts'
import { describeShifts } from '../../entities/outlet/outlet-wording.ts'
import { weekdayName } from '../../i18n/calendar.ts'
import { useStoreInfo, useTranslate, useView } from '../../runtime/context.ts'
import { ChatLink } from '../../runtime/views/chat-link.tsx'
import { Link } from '../../runtime/views/link.tsx'
import { OutletList } from './outlet-list.tsx'
import styles from './outlet-header.module.css'

// The outlet's sheets load together, a moment after the menu itself.

export function OutletSheet({ outlet, onClose }: { outlet: Outlet; onClose: () => void }): ReactNode {
  const t = useTranslate()
  const store = useStoreInfo()
  const hasOthers = store.outletCount > 1
  return (
    <Sheet title={store.name} size={hasOthers ? 'tall' : 'fit'} onClose={onClose}>
      <Row before={<Thumbnail photo={outlet.logo ?? store.logo} fallback="store" />} title={outlet.name}>
        <span>{outlet.address}</span>
      </Row>
      <ClosedNotice outlet={outlet} />
      <Stack tight>
        <details className={styles.week}>
          <summary>
            <Icon name="clock" />
            <span>{t('outlet.hours_today', { hours: describeShifts(outlet.shiftsToday, t) })}</span>
            <Icon name="down" />
          </summary>
          <Facts
            rows={outlet.week.map(({ weekday, shifts }) => [
              weekdayName(weekday, t),
              describeShifts(shifts, t),
            ])}
          />
        </details>
        <div className={styles.links}>
          <ChatLink phone={outlet.whatsapp}>WhatsApp</ChatLink>
          <Link to={{ name: 'terms_conditions' }} {...buttonLook('secondary')} onClick={onClose}>
            <Icon name="receipt" />
            {t('terms.short_title')}
          </Link>
          <Link to={{ name: 'about' }} {...buttonLook('secondary')} onClick={onClose}>
            <Icon name="store" />
            {t('about.short_title')}
          </Link>
        </div>
      </Stack>
      {hasOthers && (
        <>
          <Heading>{t('outlet.others')}</Heading>
          <OutletList except={outlet.urlId} endless onChosen={onClose} />
        </>
      )}
    </Sheet>
  )
}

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

type Fact = [name: string, value: string]

function Facts({ rows }: { rows: Fact[] }): ReactNode {
  return (
    <dl className={styles.terms}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
