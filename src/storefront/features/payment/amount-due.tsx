import type { ReactNode } from 'react'
import { formatMoney } from '../../../domain/money.ts'
import type { Order } from '../../entities/order/order.ts'
import { useTranslate } from '../../runtime/context.ts'
import styles from './payment-details.module.css'

export function AmountDue({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  return (
    <p className={styles.fact}>
      {t('totals.total')}{' '}
      <strong className={styles.figure}>{formatMoney(order.totals.total, order.currency)}</strong>
    </p>
  )
}
