import type { ReactNode } from 'react'
import type { Order } from '../../../entities/order/order.ts'
import { formatTime } from '../../../i18n/format-time.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { Muted } from '../../../../ui/page.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import styles from './order-history.module.css'

export function HistorySheet({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const t = useTranslate()
  const entries = order.history.map(({ action, by, at }, index) => (
    <li key={index}>
      <strong>{action}</strong>
      <Muted small>{[formatTime(at, order.outlet.zoneLabel, t), by].filter(Boolean).join(' · ')}</Muted>
    </li>
  ))
  return (
    <Sheet title={t('order.history')} onClose={onClose}>
      <ol className={styles.history}>{entries.toReversed()}</ol>
    </Sheet>
  )
}
