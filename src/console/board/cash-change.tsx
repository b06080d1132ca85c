import type { ReactNode } from 'react'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { useTools } from '../context.ts'
import { useMoney } from '../kit/use-money.ts'

/** The change to have ready, for as long as the cash is still to be collected. `className` lays out the line. */
export function CashChange({ order, className }: { order: WireOrder; className?: string }): ReactNode {
  const { t } = useTools()
  const money = useMoney()
  const { cash_tendered: tendered, total_amount: total } = order
  if (tendered === null || order.is_paid === 1 || order.status_mark === 'cancelled') return null
  if (tendered === total) return <p className={className}>{t('order.exact_cash')}</p>
  return (
    <p className={className}>
      <span>{t('order.change_for', { tendered: money(tendered) })}</span> <b>{money(tendered - total)}</b>
    </p>
  )
}
