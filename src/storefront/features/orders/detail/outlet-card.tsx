import type { ReactNode } from 'react'
import type { Order } from '../../../entities/order/order.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { mapLink } from '../../../runtime/links.ts'
import { ChatLink } from '../../../runtime/views/chat-link.tsx'
import { useTranslate } from '../../../runtime/context.ts'
import { CopyButton } from '../../../runtime/views/copy-button.tsx'
import { ExternalButton } from '../../../../ui/button.tsx'
import { ButtonRow, Card } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Badge } from './badge.tsx'
import { OpeningHours } from './opening-hours.tsx'
import { RowEnd } from './row-end.tsx'

/** Where the order is made. For a pick-up, also who collects it and when. */
export function OutletCard({ order, distance }: { order: Order; distance?: ReactNode }): ReactNode {
  const t = useTranslate()
  const { outlet, pickUpAt } = order
  const isPickUp = order.fulfilment === 'pick_up'
  return (
    <Card title={t(isPickUp ? 'cart.pick_up' : 'order.outlet')}>
      <Row
        before={<Badge icon="store" />}
        title={outlet.name}
        after={
          <RowEnd>
            <CopyButton text={outlet.address} label={t('order.copy_address')} />
          </RowEnd>
        }
      >
        <span>{outlet.address}</span>
      </Row>
      <OpeningHours urlId={outlet.urlId} />
      {isPickUp && distance}
      {isPickUp && (
        <Row before={<Badge icon="user" />} title={order.customerName}>
          <span>{order.customerPhone}</span>
          {pickUpAt && (
            <span>{t('order.collects_at', { time: formatTime(pickUpAt, outlet.zoneLabel, t) })}</span>
          )}
        </Row>
      )}
      <ButtonRow>
        <ChatLink phone={outlet.whatsapp} message={t('order.chat_message', order)}>
          {t('order.chat')}
        </ChatLink>
        <ExternalButton icon="pin" href={mapLink(outlet)}>
          {t('order.directions')}
        </ExternalButton>
      </ButtonRow>
    </Card>
  )
}
