import type { ReactNode } from 'react'
import { ORDER_STATES, type OrderState } from '../../../domain/order-states.ts'
import type { Order } from '../../shop/api/order.ts'
import { describeOrder } from '../../shop/order-wording.ts'
import { useTranslate } from '../../shop/react/context.ts'
import { classes } from '../../ui/classes.ts'
import { Icon } from '../../ui/icon.tsx'
import { orderTone } from '../../ui/order-tone.ts'
import { Card, Muted } from '../../ui/page.tsx'
import { toneClass } from '../../ui/tag.tsx'
import { Offscreen } from '../../ui/theme.tsx'
import { formatTime } from './format-time.ts'
import styles from './order-progress.module.css'

const PICK_UP_STEPS: OrderState[] = ['processed', 'ready_to_pickup', 'picked_up', 'completed']
const DELIVERY_STEPS: OrderState[] = ['processed', 'shipping', 'shipped', 'completed']

/** How many of the four steps are lit, by status. With none, the stepper is hidden. */
const STEPS_LIT = { P: 0, A: 1, S: 2, T: 3, Z: 4, X: 0 }

export function OrderProgress({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { label, explanation } = describeOrder(order, t)
  const reached = order.state ? STEPS_LIT[ORDER_STATES[order.state].status] : 0
  const lit = order.paid ? reached : Math.min(reached, 3)
  return (
    <section className={classes(styles.status, toneClass(orderTone(order.state)))} part="order-status">
      <div aria-live="polite" aria-atomic="true">
        <h3>{label}</h3>
        <p>{explanation}</p>
      </div>
      {lit > 0 && (
        <ol className={styles.steps}>
          {(order.pickUp ? PICK_UP_STEPS : DELIVERY_STEPS).map((step, index) => (
            <li
              key={step}
              className={classes(index < lit && styles.lit)}
              aria-current={index === lit - 1 ? 'step' : undefined}
            >
              <span className={styles.dot}>{index < lit && <Icon name="check" />}</span>
              {t(`state.${step}`)}
              {index < lit && <Offscreen>{t('order.step_done')}</Offscreen>}
            </li>
          ))}
        </ol>
      )}
    </section>
  )
}

export function OrderHistory({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const entries = order.history.map(({ state, action, at }, index) => (
    <li key={index}>
      {index === 0 ? t('order.placed') : state ? t(`state.${state}`) : action}
      <Muted small>{formatTime(at, order.outlet.zoneLabel, t)}</Muted>
    </li>
  ))
  return (
    <Card title={t('order.history')}>
      <ol className={styles.history}>{entries.toReversed()}</ol>
    </Card>
  )
}
