import { type ReactNode, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { findTrackingToken, trackedOrderQuery } from '../../entities/order/order-api.ts'
import { useShop, useTranslate } from '../../runtime/context.ts'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { Screen } from '../../runtime/views/screen.tsx'
import { useTrackedOrder } from '../../entities/order/use-order.ts'
import { describeError } from '../../i18n/describe-error.ts'
import { Button } from '../../../ui/button.tsx'
import { fieldText, TextField } from '../../../ui/field.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { Form, Muted } from '../../../ui/page.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { OrderDetail } from './detail/order-detail.tsx'
import { OrderSkeleton } from './detail/order-skeleton.tsx'

/** One order, masked and read-only: the one that `token` names, or one that the reader looks up. */
export function Tracking({ token }: { token: string | undefined }): ReactNode {
  const t = useTranslate()
  const [found, setFound] = useState<string>()
  if (token) return <TrackedOrder token={token} />
  if (!found) return <Lookup onFound={setFound} />
  const again = (
    <Button variant="quiet" onClick={() => setFound(undefined)}>
      {t('tracking.another')}
    </Button>
  )
  return <TrackedOrder token={found} actions={again} />
}

export function TrackedOrder({ token, actions }: { token: string; actions?: ReactNode }): ReactNode {
  const t = useTranslate()
  const { api, queries } = useShop()
  const { data: order, error, loading, reload } = useTrackedOrder(token)
  const isMissing = hasTag(error, 'ORDER_NOT_FOUND', 'INVALID_REQUEST')
  return (
    <Screen title={order && !isMissing ? t('order.title', order) : t('tracking.title')} actions={actions}>
      {isMissing && (
        <StateMessage icon="receipt" title={t('order.not_found')} body={t('tracking.bad_link')} />
      )}
      {!isMissing && <LoadFailure error={error} retry={reload} loading={loading} compact={Boolean(order)} />}
      {!error && !order && <OrderSkeleton />}
      {!isMissing && order && (
        <OrderDetail
          order={order}
          live={!error}
          onReload={() => queries.reload(trackedOrderQuery(api, token))}
        />
      )}
    </Screen>
  )
}

function Lookup({ onFound }: { onFound: (token: string) => void }): ReactNode {
  const t = useTranslate()
  const { api } = useShop()
  const [missing, setMissing] = useState({ orderNo: false, phone: false })
  const find = useAction(async (orderNo: string, phone: string) =>
    onFound(await findTrackingToken(api, orderNo, phone)),
  )

  function submit(fields: FormData): void {
    const orderNo = fieldText(fields, 'order').trim()
    const phone = fieldText(fields, 'phone').trim()
    setMissing({ orderNo: !orderNo, phone: !phone })
    if (orderNo && phone) find.run(orderNo, phone)
  }

  return (
    <Screen title={t('tracking.title')} narrow>
      <Form onSubmit={submit}>
        <Muted>{t('tracking.hint')}</Muted>
        <TextField
          name="order"
          label={t('order.number')}
          autoComplete="off"
          autoCapitalize="characters"
          required
          maxLength={40}
          error={missing.orderNo ? t('validation.order_no_required') : undefined}
        />
        <TextField
          name="phone"
          type="tel"
          label={t('login.phone')}
          autoComplete="tel"
          required
          maxLength={40}
          error={missing.phone ? t('validation.phone_required') : undefined}
        />
        {find.error ? <Notice tone="danger">{describeError(find.error, t)}</Notice> : null}
        <Button type="submit" busy={find.busy}>
          {t('tracking.find')}
        </Button>
      </Form>
    </Screen>
  )
}
