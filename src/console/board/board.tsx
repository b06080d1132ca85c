import { type ReactNode, useState } from 'react'
import { getBoard } from '../../contract/console.ts'
import type { WireOrder } from '../../contract/orders.ts'
import type { OrderState } from '../../domain/order-states.ts'
import { Button } from '../../storefront/ui/button.tsx'
import { SelectField } from '../../storefront/ui/field.tsx'
import { Notice } from '../../storefront/ui/notice.tsx'
import { Page, PageHeader } from '../../storefront/ui/page.tsx'
import { RowsSkeleton } from '../../storefront/ui/skeleton.tsx'
import { Tag } from '../../storefront/ui/tag.tsx'
import { Offscreen } from '../../storefront/ui/theme.tsx'
import { usePolling } from '../../storefront/ui/use-polling.ts'
import { useShift, useTools } from '../context.ts'
import { useRemote } from '../use-remote.ts'
import styles from './board.module.css'
import { OrderCard } from './order-card.tsx'

const POLL_MS = 3000

const LANES = {
  new: ['waiting_confirmation_resto'],
  preparing: ['processed'],
  ready: ['ready_to_pickup', 'shipping'],
  done: ['picked_up', 'shipped', 'completed', 'cancelled'],
} satisfies Record<string, OrderState[]>

type Lane = keyof typeof LANES

export function Board(): ReactNode {
  const { staff } = useShift()
  const { t, call, describe } = useTools()
  const [outletId, setOutletId] = useState('')
  const {
    data: orders,
    error,
    reload,
    set,
  } = useRemote(async () => (await call(getBoard, { query: {} })).data)
  // In a background tab too, where the count in the title is how staff learn of an order.
  usePolling(reload, POLL_MS, true)

  const inLane = (lane: Lane): WireOrder[] =>
    orders?.filter(
      (order) =>
        LANES[lane].some((state) => state === order.status_mark) &&
        (!outletId || order.outlet.url_id === outletId),
    ) ?? []
  const waiting = inLane('new').length

  function showMoved(moved: WireOrder | undefined): void {
    if (moved && orders) set(orders.map((order) => (order.id === moved.id ? moved : order)))
    reload()
  }

  const lane = (name: Lane): ReactNode => (
    <section className={styles[name === 'done' ? 'done' : 'lane']} aria-label={t(`board.${name}`)}>
      <h3>
        {t(`board.${name}`)}{' '}
        <Tag tone={name === 'new' && waiting > 0 ? 'danger' : 'neutral'}>{inLane(name).length}</Tag>
      </h3>
      {inLane(name).length === 0 && <p className={styles.empty}>{t(`board.${name}_empty`)}</p>}
      {inLane(name).map((order) => (
        <OrderCard key={order.id} order={order} showOutlet={staff.outlets.length > 1} onMoved={showMoved} />
      ))}
    </section>
  )
  const retry = (
    <Button variant="quiet" onClick={reload}>
      {t('common.retry')}
    </Button>
  )

  return (
    <Page>
      <PageHeader title={t('board.title')} />
      {staff.outlets.length > 1 && (
        <div className={styles.filter}>
          <SelectField
            label={t('board.outlet')}
            value={outletId}
            onChange={(event) => setOutletId(event.target.value)}
          >
            <option value="">{t('board.all_outlets')}</option>
            {staff.outlets.map((outlet) => (
              <option key={outlet.id} value={outlet.url_id}>
                {outlet.name}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      {error ? (
        <Notice tone="danger" action={retry}>
          {t('board.not_updating', { reason: describe(error) })}
        </Notice>
      ) : null}
      <Offscreen>
        <output>{waiting > 0 && t('board.waiting', { count: waiting })}</output>
      </Offscreen>
      {!orders && !error && <RowsSkeleton label={t('common.loading')} />}
      {orders && (
        <div className={styles.lanes}>
          {lane('new')}
          {lane('preparing')}
          {lane('ready')}
          {lane('done')}
        </div>
      )}
    </Page>
  )
}
