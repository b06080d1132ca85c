import type { ComponentType, ReactNode } from 'react'
import type { Translate } from '../../i18n/texts.ts'
import { type ScreenProps, useTranslate } from '../../runtime/context.ts'
import { Link } from '../../runtime/views/link.tsx'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { Screen } from '../../runtime/views/screen.tsx'
import { orderNamedBy, resultRoute } from '../../entities/order/result-route.ts'
import type { RouteName } from '../../runtime/routing/routes.ts'
import { buttonLook } from '../../../ui/button.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { Ended, PaymentFailed, Success } from './outcomes.tsx'
import type { ResultProps } from './result-parts.tsx'
import { useResult } from './use-result.ts'
import { QrWaiting, TransferWaiting, WalletWaiting } from './waiting.tsx'

const VIEWS: Partial<Record<RouteName, [ComponentType<ResultProps>, title?: Parameters<Translate>[0]]>> = {
  order_success: [Success],
  order_failed: [Ended],
  order_cancelled: [Ended],
  order_payment_failed: [PaymentFailed],
  order_payment_pending: [WalletWaiting, 'result.pending'],
  va_order: [TransferWaiting, 'va.title'],
  qris_order: [QrWaiting, 'qris.title'],
}

/** Every screen between placing an order and its being paid. The order, and not the address, picks what is shown. */
export function OrderResult({ route, menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { data: order, error, loading, reload, hasExpired, isEarlier, isMissing } = useResult(route)
  const name = order && resultRoute(order, hasExpired).name
  const [View, title = 'result.title'] = (name && VIEWS[name]) ?? []
  const up = route.name === 'va_payment' ? ({ name: 'order', id: route.id } as const) : menu
  // The pending screen polls, so one failed poll is not worth showing.
  const showsError = Boolean(error) && !isMissing && name !== 'order_payment_pending'
  const toCart = (
    <Link to={{ name: 'shopping_cart' }} {...buttonLook('quiet')}>
      {t('cart.short_title')}
    </Link>
  )

  return (
    <Screen title={t(title)} up={up} narrow>
      {isMissing && orderNamedBy(route) !== undefined && (
        <StateMessage icon="receipt" title={t('result.not_found')} body={t('result.not_found_body')} />
      )}
      {showsError && <LoadFailure error={error} retry={reload} loading={loading} compact={Boolean(order)} />}
      {!order && !error && <RowsSkeleton />}
      {order && isEarlier && (
        <Notice tone="warning" action={toCart}>
          {t('result.earlier_order')}
        </Notice>
      )}
      {order && View && <View key={order.id} order={order} hasExpired={hasExpired} reload={reload} />}
    </Screen>
  )
}
