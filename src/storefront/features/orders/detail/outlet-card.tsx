import type { ReactNode } from 'react'
import { traitsOf } from '../../../../domain/fulfilment/traits.ts'
import { ExternalButton } from '../../../../ui/button.tsx'
import { ButtonRow, Card } from '../../../../ui/page.tsx'
import { Row } from '../../../../ui/row.tsx'
import { outletTitle } from '../../../entities/order/fulfilment-phrases.ts'
import type { Order } from '../../../entities/order/order.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { mapLink } from '../../../runtime/links.ts'
import { ChatLink } from '../../../runtime/views/chat-link.tsx'
import { CopyButton } from '../../../runtime/views/copy-button.tsx'
import { Badge } from './badge.tsx'
import { OpeningHours } from './opening-hours.tsx'
import { RowEnd } from './row-end.tsx'

/** Where the order is made. For a pick-up, also who collects it and when. */
export function OutletCard({ order, distance }: { order: Order; distance?: ReactNode }): ReactNode {
  const t = useTranslate()
  const { outlet, scheduledFor } = order
  const isCollected = traitsOf(order.fulfilment).steps.includes('picked_up')
  return (
    <Card title={outletTitle(order, t)}>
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
      {isCollected && distance}
      {isCollected && (
        <Row before={<Badge icon="user" />} title={order.customerName}>
          <span>{order.customerPhone}</span>
          {scheduledFor && (
            <span>{t('order.collects_at', { time: formatTime(scheduledFor, outlet.zoneLabel, t) })}</span>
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
