import { type ReactNode, useState } from 'react'
import type { WireOrder } from '../../contract/orders.ts'
import type { OrderState } from '../../domain/order-states.ts'
import { RowsSkeleton } from '../../storefront/ui/skeleton.tsx'
import { Tag } from '../../storefront/ui/tag.tsx'
import { Offscreen } from '../../storefront/ui/theme.tsx'
import { useTools } from '../context.ts'
import { OutletSelect } from '../kit/outlet-select.tsx'
import styles from './lanes.module.css'
import { OrderCard } from './order-card.tsx'
import { useWatch } from './order-watch.tsx'
import { PausedOutlets } from './paused-outlets.tsx'

const LANES = {
  new: ['waiting_confirmation_resto'],
  preparing: ['processed'],
  ready: ['ready_to_pickup', 'shipping'],
  done: ['picked_up', 'shipped', 'completed', 'cancelled'],
} satisfies Record<string, OrderState[]>

type Lane = keyof typeof LANES

export function Lanes({ onPrint }: { onPrint: (order: WireOrder) => void }): ReactNode {
  const { t } = useTools()
  const { data, error } = useWatch().board
  const orders = data?.data
  const [outletId, setOutletId] = useState('')

  const inLane = (lane: Lane): WireOrder[] =>
    orders?.filter(
      (order) =>
        LANES[lane].some((state) => state === order.status_mark) &&
        (!outletId || order.outlet.url_id === outletId),
    ) ?? []
  const waiting = inLane('new').length

  const lane = (name: Lane): ReactNode => (
    <section className={styles[name === 'done' ? 'done' : 'lane']} aria-label={t(`board.${name}`)}>
      <h3>
        {t(`board.${name}`)}{' '}
        <Tag tone={name === 'new' && waiting > 0 ? 'danger' : 'neutral'}>{inLane(name).length}</Tag>
      </h3>
      {inLane(name).length === 0 && <p className={styles.empty}>{t(`board.${name}_empty`)}</p>}
      {inLane(name).map((order) => (
        <OrderCard key={order.id} order={order} onPrint={onPrint} />
      ))}
    </section>
  )

  return (
    <>
      <div className={styles.tools}>
        <OutletSelect value={outletId} allLabel={t('board.all_outlets')} onChange={setOutletId} />
        <PausedOutlets />
      </div>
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
    </>
  )
}
