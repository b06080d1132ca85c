import type { ReactNode } from 'react'
import { isOver } from '../../../../domain/orders/order-states.ts'
import { formatPhone } from '../../../../domain/phone-format.ts'
import { ExternalButton } from '../../../../ui/button.tsx'
import { GLOBE, PHONE } from '../../../../ui/glyphs.ts'
import { Icon } from '../../../../ui/icon.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Card } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import type { Courier, Order } from '../../../entities/order/order.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { Badge } from './badge.tsx'
import { mayFrame } from './frame-rule.ts'
import styles from './order-cards.module.css'

interface CourierCardProps {
  order: Order
  courier: Courier
  children?: ReactNode
}

/** The driver, or the search for one. */
export function CourierCard({ order, courier, children }: CourierCardProps): ReactNode {
  const t = useTranslate()
  const { driver } = courier
  const mayCall = !order.state || !isOver(order.state)
  const call = mayCall && driver?.phone && (
    <a
      className={styles.call}
      href={`tel:${driver.phone.replace(/[^\d+]/g, '')}`}
      aria-label={t('driver.call', driver)}
    >
      <Icon name={PHONE} />
    </a>
  )
  return (
    <Card>
      <div aria-live="polite" part="order-driver">
        {driver ? (
          <Row before={<Badge icon="user" />} title={driver.name} after={call}>
            <span>
              {driver.plate && <span className={styles.plate}>{driver.plate}</span>} {driver.vehicle}
            </span>{' '}
            <span>{[courier.name, formatPhone(driver.phone ?? '')].filter(Boolean).join(' · ')}</span>
          </Row>
        ) : (
          <Row before={<Badge icon="search" />} title={t('driver.searching')}>
            <span>{courier.name}</span>
          </Row>
        )}
      </div>
      {children}
    </Card>
  )
}

interface LiveTrackingProps {
  order: Order
  courier: Courier
  onClose: () => void
}

/** A frame that is refused looks like any other from outside, so the link is always there too. */
export function LiveTracking({ order, courier, onClose }: LiveTrackingProps): ReactNode {
  const t = useTranslate()
  const { server } = useShop().api
  const url = courier.trackingUrl
  return (
    <Sheet title={t('driver.live_tracking')} size="full" onClose={onClose}>
      {url && mayFrame(url, server) ? (
        <iframe
          className={styles.map}
          title={t('driver.map')}
          src={url}
          sandbox="allow-scripts allow-forms"
          referrerPolicy="no-referrer"
        />
      ) : (
        <Notice>{t(url ? 'driver.map_elsewhere' : 'driver.no_tracking')}</Notice>
      )}
      <CourierCard order={order} courier={courier}>
        {url && (
          <ExternalButton icon={GLOBE} href={url}>
            {t('driver.open_tracking')}
          </ExternalButton>
        )}
      </CourierCard>
    </Sheet>
  )
}
