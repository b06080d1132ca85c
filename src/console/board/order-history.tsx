import type { ReactNode } from 'react'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'
import styles from './order-card.module.css'

interface OrderHistoryProps {
  order: WireOrder
  /** Shown once the history is open. */
  more?: ReactNode
  children: ReactNode
}

/** Who did what to an order, and any money that it has to give back. `children` sit beside the history. */
export function OrderHistory({ order, more, children }: OrderHistoryProps): ReactNode {
  const { t } = useTools()
  const money = useMoney()
  return (
    <>
      <div className={styles.history}>
        <details>
          <summary>{t('order.history')}</summary>
          <ol>
            {order.translogs.map((log, index) => (
              <li key={index}>
                <strong>{log.action}</strong> {log.action_by_name} · {log.faction_time}
              </li>
            ))}
          </ol>
          {more}
        </details>
        {children}
      </div>
      {order.refunds.map(({ id, status, amount }) => (
        <p key={id} className={styles.note}>
          {status === 'refunded' ? (
            t('order.refunded', { amount: money(amount) })
          ) : (
            <a href="#/orders/refunds">{t('order.refund_due', { amount: money(amount) })}</a>
          )}
        </p>
      ))}
    </>
  )
}
