import { type ReactNode, useState } from 'react'
import { is } from 'superstruct'
import { moveOrder, StaffEvent } from '../../contract/console.ts'
import type { RequestOf } from '../../contract/endpoint.ts'
import { orderItemDetails, type WireOrder, type WireOrderItem } from '../../contract/orders.ts'
import { eventsOpenTo, isOrderState, ORDER_STATES } from '../../domain/order-states.ts'
import { Button, IconButton } from '../../storefront/ui/button.tsx'
import { PRINT } from '../../storefront/ui/glyphs.ts'
import { orderTone } from '../../storefront/ui/order-tone.ts'
import { ButtonRow, Muted } from '../../storefront/ui/page.tsx'
import { Tag } from '../../storefront/ui/tag.tsx'
import { useKit } from '../../storefront/ui/theme.tsx'
import { useShift, useTools } from '../context.ts'
import { CancelSheet } from './cancel-sheet.tsx'
import { OrderHistory } from './order-history.tsx'
import { OrderShopper } from './order-shopper.tsx'
import { Receiving } from './receiving.tsx'
import styles from './order-card.module.css'
import { useOrderAction } from './use-order-action.ts'

interface OrderCardProps {
  order: WireOrder
  onPrint: (order: WireOrder) => void
}

const isStop = (event: StaffEvent): event is 'reject' | 'cancel' => event === 'reject' || event === 'cancel'

export function OrderCard({ order, onPrint }: OrderCardProps): ReactNode {
  const { t, call } = useTools()
  const showOutlet = useShift().staff.outlets.length > 1
  const { alerts } = useKit()
  const [isStopping, setStopping] = useState(false)
  const move = useOrderAction(
    (body: RequestOf<typeof moveOrder>['body']) => call(moveOrder, { params: { id: order.id }, body }),
    (moved) => {
      setStopping(false)
      alerts.success(`${moved.order_no}: ${moved.status_desc}`)
    },
  )

  const state = order.status_mark
  if (!isOrderState(state)) return null
  const paid = order.is_paid === 1
  const events = eventsOpenTo('staff', { state, paid, pickUp: order.remark === 'SELF PICK-UP' }).filter(
    (event) => is(event, StaffEvent),
  )
  const stop = events.find(isStop)
  const next = events.find((event) => !isStop(event))

  return (
    <article className={styles.card} aria-label={t('order.title', order)}>
      <div className={styles.between}>
        <h4>{order.order_no}</h4>
        <Tag tone={orderTone(state)}>{t(`state.${state}`)}</Tag>
      </div>
      <OrderShopper
        order={order}
        facts={[
          showOutlet && order.store_name,
          `${order.forder_date}, ${order.forder_time} ${order.outlet.time_zone_label}`,
        ]}
      />
      <Receiving order={order} />
      <ul className={styles.items}>
        {order.items.map((item, index) => (
          <OrderItem key={index} item={item} />
        ))}
      </ul>
      {order.notes && <p className={styles.note}>{order.notes}</p>}
      {order.cancel_reason && <Muted small>{t('order.cancel_reason', order)}</Muted>}
      <div className={styles.between}>
        <span>
          {state === 'cancelled' || state === 'waiting_for_payment'
            ? t('order.total')
            : t(paid ? 'order.paid_by' : 'order.collect', order)}
        </span>
        <strong>{order.ftotal_amount}</strong>
      </div>
      <OrderHistory order={order}>
        <IconButton
          icon={PRINT}
          label={t('ticket.print')}
          title={t('ticket.print')}
          onClick={() => onPrint(order)}
        />
      </OrderHistory>
      {(stop ?? next) && (
        <ButtonRow>
          {stop && (
            <Button variant="quiet" onClick={() => setStopping(true)}>
              {t(`event.${stop}`)}
            </Button>
          )}
          {next && (
            <Button
              variant={next === 'complete' ? 'secondary' : 'primary'}
              busy={move.busy}
              onClick={() => move.run({ event: next })}
            >
              {t(`event.${next}`)}
            </Button>
          )}
        </ButtonRow>
      )}
      {stop && isStopping && (
        <CancelSheet
          event={stop}
          orderNo={order.order_no}
          canRestock={ORDER_STATES[state].stock === 'deducted'}
          busy={move.busy}
          onConfirm={move.run}
          onClose={() => setStopping(false)}
        />
      )}
    </article>
  )
}

function OrderItem({ item }: { item: WireOrderItem }): ReactNode {
  const details = orderItemDetails(item).join(', ')
  return (
    <li>
      <strong>{item.qty}×</strong>
      <div>
        {item.item_name}
        {details && <Muted small>{details}</Muted>}
        {item.note && <p className={styles.note}>{item.note}</p>}
      </div>
    </li>
  )
}
