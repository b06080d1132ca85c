import type { ReactNode } from 'react'
import type { Courier, Order } from '../../../entities/order/order.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { ExternalButton } from '../../../../ui/button.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { CourierCard } from './courier-card.tsx'
import { mayFrame } from './frame-rule.ts'
import styles from './order-cards.module.css'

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
          <ExternalButton icon="globe" href={url}>
            {t('driver.open_tracking')}
          </ExternalButton>
        )}
      </CourierCard>
    </Sheet>
  )
}
