import type { ReactNode } from 'react'
import { isOver } from '../../../../domain/orders/order-states.ts'
import type { Courier, Order } from '../../../entities/order/order.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { PHONE } from '../../../../ui/glyphs.ts'
import { Icon } from '../../../../ui/icon.tsx'
import { Card } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Badge } from './badge.tsx'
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
            <span>{[courier.name, driver.phone].filter(Boolean).join(' · ')}</span>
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
