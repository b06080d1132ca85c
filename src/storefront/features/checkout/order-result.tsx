import { type ReactNode, useEffect } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import type { Order } from '../../shop/api/order.ts'
import { ChatLink } from '../../shop/react/chat-link.tsx'
import { type ScreenProps, useCustomer, usePrivate, useShop, useTranslate } from '../../shop/react/context.ts'
import { Link } from '../../shop/react/link.tsx'
import { LoadFailure } from '../../shop/react/load-failure.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { useOwnOrder } from '../../shop/react/use-order.ts'
import { HOME } from '../../shop/routing/routes.ts'
import { describeOrder } from '../../shop/order-wording.ts'
import { buttonClass } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { orderTone } from '../../ui/order-tone.ts'
import { ActionBar, ButtonRow } from '../../ui/page.tsx'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { Tag } from '../../ui/tag.tsx'
import styles from './order-result.module.css'
import { openLastOrder } from './placing.ts'
import { resultRoute } from './result-route.ts'

export function OrderResult({ route, menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { storage, router } = useShop()
  const last = usePrivate(openLastOrder(storage).$value, null)
  const customer = useCustomer()
  const id = last && last.customerId === customer?.id ? last.id : null
  const { data: order, error, loading, reload } = useOwnOrder(id)

  const belongsAt = id === null ? HOME.name : order && resultRoute(order)
  useEffect(() => {
    if (belongsAt && belongsAt !== route.name) router.navigate({ name: belongsAt }, { replace: true })
  }, [belongsAt, route.name, router])

  return (
    <Screen title={t('result.title')} up={menu} narrow>
      {order && last?.isEarlier && (
        <Notice
          tone="warning"
          action={
            <Link to={{ name: 'shopping_cart' }} className={buttonClass('quiet')}>
              {t('cart.short_title')}
            </Link>
          }
        >
          {t('result.earlier_order')}
        </Notice>
      )}
      {order && <Outcome order={order} />}
      {!order &&
        (error ? (
          <LoadFailure error={error} retry={reload} loading={loading} />
        ) : (
          <RowsSkeleton label={t('common.loading')} />
        ))}
    </Screen>
  )
}

function Outcome({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { label, explanation } = describeOrder(order, t)
  const isCancelled = order.state === 'cancelled'
  const total = formatMoney(order.totals.total, order.currency)
  return (
    <>
      {isCancelled ? (
        <StateMessage
          icon="close"
          tone="danger"
          title={t(order.cancelledBy === 'shopper' ? 'result.cancelled' : 'result.failed')}
          body={explanation}
        />
      ) : (
        <StateMessage
          icon="check"
          tone="success"
          title={t('result.success')}
          body={order.paid ? explanation : t('result.success_body', { total })}
        />
      )}
      <p className={styles.ticket}>
        {t('order.number')} <strong>{order.orderNo}</strong>{' '}
        <output>
          <Tag tone={orderTone(order.state)}>{label}</Tag>
        </output>
      </p>
      <ButtonRow>
        <ChatLink phone={order.outlet.whatsapp} message={t('order.chat_message', order)}>
          {t('order.contact_seller')}
        </ChatLink>
        <Link to={{ name: 'orders' }} className={buttonClass('secondary')}>
          {t('order.list_title')}
        </Link>
      </ButtonRow>
      <ActionBar>
        <Link to={{ name: 'order', id: order.id }} className={buttonClass('primary')}>
          {t('result.see_order')}
        </Link>
      </ActionBar>
    </>
  )
}
