import type { ReactNode } from 'react'
import { formatMoney } from '../../../../domain/money.ts'
import type { Order } from '../../../entities/order/order.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { describeOrder } from '../../../entities/order/order-wording.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { Link } from '../../../runtime/views/link.tsx'
import { Muted } from '../../../../ui/page.tsx'
import { Thumbnail } from '../../../../ui/picture.tsx'
import { Row } from '../../../../ui/row.tsx'
import { Tag } from '../../../../ui/tag.tsx'
import styles from './order-list.module.css'

const LINES_SHOWN = 2

export function OrderCard({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { label, explanation, tone } = describeOrder(order, t)
  const hidden = order.lines.length - LINES_SHOWN
  const needsAccount = order.refunds.some(({ status }) => status === 'needs_account')
  return (
    <li className={styles.card} part="order-card">
      <div>
        <div className={styles.between}>
          <Link to={{ name: 'order', id: order.id }}>{t('order.title', order)}</Link>
          <output>
            <Tag tone={tone}>{label}</Tag>
          </output>
        </div>
        <Muted
          small
        >{`${formatTime(order.placedAt, order.outlet.zoneLabel, t)} · ${order.outlet.name}`}</Muted>
      </div>
      {order.lines.slice(0, LINES_SHOWN).map((line, index) => (
        <Row
          key={index}
          before={<Thumbnail photo={line.photo} />}
          title={<span className={styles.name}>{`${line.quantity}× ${line.name}`}</span>}
        >
          <span>{line.details.join(', ')}</span>
        </Row>
      ))}
      {hidden > 0 && <Muted small>{t('order.more_items', { count: hidden })}</Muted>}
      <div className={styles.foot}>
        <Muted small>{needsAccount ? t('refund.needs_account') : explanation}</Muted>
        <strong>{formatMoney(order.totals.total, order.currency)}</strong>
      </div>
    </li>
  )
}
