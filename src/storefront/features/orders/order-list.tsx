import type { ReactNode } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import { type Order, ordersQuery } from '../../shop/api/orders.ts'
import { describeOrder } from '../../shop/order-wording.ts'
import { type ScreenProps, useCustomer, useShop, useTranslate } from '../../shop/react/context.ts'
import { Link } from '../../shop/react/link.tsx'
import { LoadFailure } from '../../shop/react/load-failure.tsx'
import { MoreRows } from '../../shop/react/more-rows.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { useFollowedOrders } from '../../shop/react/use-order.ts'
import { usePagedQuery } from '../../shop/react/use-query.ts'
import { buttonClass } from '../../ui/button.tsx'
import { orderTone } from '../../ui/order-tone.ts'
import { Muted } from '../../ui/page.tsx'
import { Thumbnail } from '../../ui/picture.tsx'
import { Row } from '../../ui/row.tsx'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { Tag } from '../../ui/tag.tsx'
import { formatTime } from './format-time.ts'
import styles from './order-list.module.css'

const LINES_SHOWN = 2

export function OrderList({ route, menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const customer = useCustomer()
  const query = customer && ordersQuery(api, customer.id)
  const list = usePagedQuery(query)
  useFollowedOrders(query, (pages) => pages.rows)
  const orders = list.data?.rows

  return (
    <Screen title={t('order.list_title')} up={menu}>
      {!customer && (
        <StateMessage icon="receipt" title={t('order.sign_in_title')} body={t('order.sign_in_body')}>
          <Link to={route} className={buttonClass('primary')}>
            {t('account.log_in')}
          </Link>
        </StateMessage>
      )}
      {customer &&
        !orders &&
        (list.error ? (
          <LoadFailure error={list.error} retry={list.reload} loading={list.loading} />
        ) : (
          <RowsSkeleton label={t('common.loading')} />
        ))}
      {orders?.length === 0 && (
        <StateMessage icon="receipt" title={t('order.empty_title')} body={t('order.empty_body')}>
          <Link to={menu} className={buttonClass('primary')}>
            {t('cart.shop_now')}
          </Link>
        </StateMessage>
      )}
      <ul className={styles.list}>
        {orders?.map((order) => (
          <OrderCard key={order.id} order={order} />
        ))}
      </ul>
      {orders && <MoreRows list={list} />}
    </Screen>
  )
}

function OrderCard({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { label, explanation } = describeOrder(order, t)
  const hidden = order.lines.length - LINES_SHOWN
  return (
    <li className={styles.card} part="order-card">
      <div className={styles.between}>
        <div>
          <Link to={{ name: 'order', id: order.id }}>{t('order.title', order)}</Link>
          <Muted small>{formatTime(order.placedAt, order.outlet.zoneLabel, t)}</Muted>
        </div>
        <output>
          <Tag tone={orderTone(order.state)}>{label}</Tag>
        </output>
      </div>
      {order.lines.slice(0, LINES_SHOWN).map((line, index) => (
        <Row key={index} before={<Thumbnail photo={line.photo} />} title={`${line.quantity}× ${line.name}`}>
          <span>{line.details.join(', ')}</span>
        </Row>
      ))}
      {hidden > 0 && <Muted small>{t('order.more_items', { count: hidden })}</Muted>}
      <div className={styles.between}>
        <Muted small>{explanation}</Muted>
        <strong>{formatMoney(order.totals.total, order.currency)}</strong>
      </div>
    </li>
  )
}
