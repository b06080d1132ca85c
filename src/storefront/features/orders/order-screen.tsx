import type { ReactNode } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { nextState } from '../../../domain/order-states.ts'
import { CATALOG_KEY } from '../../shop/api/catalog.ts'
import { type Order, orderQuery, ORDERS_KEY, withdrawOrder } from '../../shop/api/orders.ts'
import { type ScreenProps, useCustomer, useShop, useTranslate } from '../../shop/react/context.ts'
import { LoadFailure } from '../../shop/react/load-failure.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { useOwnOrder } from '../../shop/react/use-order.ts'
import { Button } from '../../ui/button.tsx'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useAction } from '../../ui/use-action.ts'
import { OrderByToken } from './order-by-token.tsx'
import { OrderDetail } from './order-detail.tsx'

export function OrderScreen({ route }: ScreenProps): ReactNode {
  const t = useTranslate()
  const customer = useCustomer()
  const { data: order, error, loading, reload } = useOwnOrder(route.id ?? null)
  const isMissing = !customer || hasTag(error, 'ORDER_NOT_FOUND', 'INVALID_REQUEST')
  const token = route.query?.token
  if (isMissing && token) return <OrderByToken route={route} token={token} />
  return (
    <Screen title={order ? t('order.title', order) : t('order.detail_title')} up={{ name: 'orders' }}>
      {isMissing && (
        <StateMessage icon="receipt" title={t('order.not_found')} body={t('order.not_found_body')} />
      )}
      {!isMissing && error ? (
        <LoadFailure error={error} retry={reload} loading={loading} compact={Boolean(order)} />
      ) : null}
      {!isMissing && !error && !order && <RowsSkeleton label={t('common.loading')} />}
      {!isMissing && order && (
        <OrderDetail order={order} actions={<CancelOrder order={order} customerId={customer.id} />} />
      )}
    </Screen>
  )
}

function CancelOrder({ order, customerId }: { order: Order; customerId: number }): ReactNode {
  const t = useTranslate()
  const { api, queries, questions, alerts, router, report, orderNews } = useShop()
  const cancel = useAction(async () => {
    const question = {
      title: t('order.cancel_title'),
      body: t('order.cancel_body', order),
      destructive: true,
    }
    if (!(await questions.ask({ ...question, yes: t('order.cancel_yes'), no: t('common.back') }))) return
    try {
      const cancelled = await withdrawOrder(api, order.id)
      queries.expire(ORDERS_KEY)
      queries.expire(CATALOG_KEY)
      queries.put(orderQuery(api, customerId, order.id), cancelled)
      orderNews.saw(cancelled)
      alerts.success(t('result.cancelled'))
      router.navigate({ name: 'orders' })
    } catch (error) {
      alerts.error(report(error))
      queries.expire(ORDERS_KEY)
    }
  })
  const { state, paid, pickUp } = order
  if (!state || !nextState({ state, paid, pickUp }, 'withdraw', 'shopper')) return null
  return (
    <Button variant="quiet" busy={cancel.busy} onClick={() => cancel.run()}>
      {t('order.cancel')}
    </Button>
  )
}
