import { type ComponentType, type ReactNode, useEffect } from 'react'
import { hasTag } from '../../../../contract/api-error.ts'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { StateMessage } from '../../../../ui/state-message.tsx'
import { orderQuery, trackedOrderQuery } from '../../../entities/order/order-api.ts'
import type { Order } from '../../../entities/order/order.ts'
import { useOwnOrder } from '../../../entities/order/use-order.ts'
import { useOutlet } from '../../../entities/outlet/use-outlet.ts'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { type ScreenProps, useShop, useTranslate } from '../../../runtime/context.ts'
import { via } from '../../../runtime/routing/guard.ts'
import type { Route } from '../../../runtime/routing/routes.ts'
import { useQuery } from '../../../runtime/use-query.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'
import { OrderDetail } from '../detail/order-detail.tsx'
import { OrderSkeleton } from '../detail/order-skeleton.tsx'
import { TrackedOrder } from '../tracking.tsx'
import { CancelOrder, RepeatOrder } from './order-buttons.tsx'
import { PickUpDistance } from './pick-up-distance.tsx'
import { ReceiptButton } from './receipt-sheet.tsx'
import { RefundAccount } from './refund-account.tsx'
import { TrackingLink } from './tracking-link.tsx'

interface OrderScreenProps extends ScreenProps {
  Payment: ComponentType<{ order: Order }>
}

export function OrderScreen({ route, Payment }: OrderScreenProps): ReactNode {
  const t = useTranslate()
  const { api, queries } = useShop()
  const customer = useCustomer()
  const { data: order, error, loading, reload } = useOwnOrder(route.id ?? null)
  const isMissing = !customer || hasTag(error, 'ORDER_NOT_FOUND', 'INVALID_REQUEST')
  const token = route.query?.token
  if (isMissing && token) return <OrderByToken route={route} token={token} />

  function detail(shown: Order, customerId: number): ReactNode {
    const query = orderQuery(api, customerId, shown.id)
    const onChanged = (changed: Order): void => queries.put(query, changed)
    return (
      <OrderDetail
        order={shown}
        live={!error}
        onReload={() => queries.reload(query)}
        owner={{
          payment: <Payment order={shown} />,
          refundAccount: (refund) => <RefundAccount order={shown} refund={refund} onChanged={onChanged} />,
          distance: <PickUpDistance order={shown} />,
          receipt: shown.state !== 'waiting_for_payment' && <ReceiptButton order={shown} />,
          trackingLink: <TrackingLink order={shown} onChanged={onChanged} />,
          cancel: <CancelOrder order={shown} />,
          repeat: <RepeatOrder order={shown} />,
        }}
      />
    )
  }

  return (
    <Screen title={order ? t('order.title', order) : t('order.detail_title')} up={{ name: 'orders' }}>
      {isMissing && (
        <StateMessage icon="receipt" title={t('order.not_found')} body={t('order.not_found_body')} />
      )}
      {!isMissing && <LoadFailure error={error} retry={reload} loading={loading} compact={Boolean(order)} />}
      {!isMissing && !error && !order && <OrderSkeleton />}
      {!isMissing && order && detail(order, customer.id)}
    </Screen>
  )
}

/** An order's route, opened with its tracking token by somebody who is not its owner. */
function OrderByToken({ route, token }: { route: Route; token: string }): ReactNode {
  const t = useTranslate()
  const { api, router } = useShop()
  const isVisitor = useCustomer() === null
  const order = useQuery(trackedOrderQuery(api, token))
  const outlet = useOutlet(order.data?.outlet.urlId ?? null)
  const mustLogIn = isVisitor && outlet.data?.tracksWithoutLogin === false

  useEffect(() => {
    if (mustLogIn) router.navigate(via('login', route), { replace: true })
  }, [mustLogIn, route, router])

  if (!mustLogIn && (outlet.data ?? outlet.error ?? order.error)) return <TrackedOrder token={token} />
  return (
    <Screen title={t('order.detail_title')}>
      <RowsSkeleton />
    </Screen>
  )
}
