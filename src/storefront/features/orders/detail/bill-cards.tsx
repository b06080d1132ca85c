import type { ReactNode } from 'react'
import type { Order } from '../../../shop/api/order.ts'
import { formatTime } from '../../../shop/format-time.ts'
import { useTranslate } from '../../../shop/react/context.ts'
import { Totals } from '../../../shop/react/totals.tsx'
import { STAR, WALLET } from '../../../ui/glyphs.ts'
import { Notice } from '../../../ui/notice.tsx'
import { Card, Muted } from '../../../ui/page.tsx'
import { Thumbnail } from '../../../ui/picture.tsx'
import { Price } from '../../../ui/price.tsx'
import { Row } from '../../../ui/row.tsx'
import { Tag } from '../../../ui/tag.tsx'
import { Badge } from './badge.tsx'
import styles from './order-cards.module.css'
import { describePayment } from './payment-wording.ts'

export function ItemsCard({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  return (
    <Card title={t('order.items')}>
      <ul className={styles.items}>
        {order.lines.map((line, index) => (
          <li key={index}>
            <Row
              before={<Thumbnail photo={line.photo} />}
              title={`${line.quantity}× ${line.name}`}
              after={<Price amount={line.amount} currency={order.currency} />}
            >
              <span>{line.details.join(', ')}</span>
              {line.note && <span>“{line.note}”</span>}
            </Row>
          </li>
        ))}
      </ul>
      {order.notes && <Muted>{t('order.notes', order)}</Muted>}
    </Card>
  )
}

export function OrderTotals({ order }: { order: Order }): ReactNode {
  return (
    <Totals
      totals={order.totals}
      currency={order.currency}
      itemCount={order.lines.length}
      voucherCode={order.voucher?.code}
      delivered={order.fulfilment !== 'pick_up'}
    />
  )
}

export function SummaryCard({ order, children }: { order: Order; children?: ReactNode }): ReactNode {
  const t = useTranslate()
  const { state, paidAt, pointsExpected } = order
  const payment = describePayment(order, t)
  return (
    <Card title={t('totals.title')}>
      <OrderTotals order={order} />
      <Row
        before={<Badge icon={order.method === 'CD' ? 'cash' : WALLET} />}
        title={order.methodName}
        after={<Tag tone={payment.tone}>{payment.label}</Tag>}
      >
        {paidAt && <span>{formatTime(paidAt, order.outlet.zoneLabel, t)}</span>}
      </Row>
      {pointsExpected > 0 && state !== 'cancelled' && (
        <Notice tone="accent" icon={STAR}>
          {t(state === 'completed' ? 'order.points_earned' : 'order.points_to_come', {
            count: pointsExpected,
          })}
        </Notice>
      )}
      {children}
    </Card>
  )
}
