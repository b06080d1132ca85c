import type { ReactNode } from 'react'
import type { Order } from '../../shop/api/order.ts'
import { mapLink } from '../../shop/links.ts'
import { ChatLink } from '../../shop/react/chat-link.tsx'
import { useTranslate } from '../../shop/react/context.ts'
import { Totals } from '../../shop/react/totals.tsx'
import { ExternalButton } from '../../ui/button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { ButtonRow, Card, Columns, Muted, Stack } from '../../ui/page.tsx'
import { Thumbnail } from '../../ui/picture.tsx'
import { Price } from '../../ui/price.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { Tag } from '../../ui/tag.tsx'
import { OrderHistory, OrderProgress } from './order-progress.tsx'

/** One order, for its owner or, with no `actions`, for whoever holds its tracking token. */
export function OrderDetail({ order, actions }: { order: Order; actions?: ReactNode }): ReactNode {
  const t = useTranslate()
  const { outlet, lines, currency } = order
  const paidTag = order.state !== 'cancelled' && (
    <Tag tone={order.paid ? 'success' : 'warning'}>
      {t(order.paid ? 'order.paid' : 'order.pay_at_counter')}
    </Tag>
  )
  return (
    <Columns>
      <Stack>
        <OrderProgress order={order} />
        <Card title={t('cart.pick_up')}>
          <Row before={<Icon name="store" />} title={outlet.name}>
            <span>{outlet.address}</span>
          </Row>
          <Row before={<Icon name="user" />} title={order.customerName}>
            <span>{order.customerPhone}</span>
          </Row>
          <ButtonRow>
            <ExternalButton icon="pin" href={mapLink(outlet)}>
              {t('order.directions')}
            </ExternalButton>
            <ChatLink phone={outlet.whatsapp} message={t('order.chat_message', order)}>
              {t('order.contact_seller')}
            </ChatLink>
          </ButtonRow>
        </Card>
        <Card title={t('order.items')}>
          <RowList>
            {lines.map((line, index) => (
              <li key={index}>
                <Row
                  before={<Thumbnail photo={line.photo} />}
                  title={`${line.quantity}× ${line.name}`}
                  after={<Price amount={line.amount} currency={currency} />}
                >
                  <span>{line.details.join(', ')}</span>
                  {line.note && <span>“{line.note}”</span>}
                </Row>
              </li>
            ))}
          </RowList>
          {order.notes && <Muted>{t('order.notes', order)}</Muted>}
        </Card>
      </Stack>
      <Stack>
        <Card title={t('totals.title')}>
          <Totals totals={order.totals} currency={currency} itemCount={lines.length} />
          <Row before={<Icon name="cash" />} title={t('checkout.cash')} after={paidTag} />
        </Card>
        <OrderHistory order={order} />
        {actions}
      </Stack>
    </Columns>
  )
}
