import type { ReactNode } from 'react'
import { sumBy } from '../../../../domain/sum.ts'
import type { Order } from '../../../entities/order/order.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { AmountTable } from '../../../../ui/amount-table.tsx'

/** What staff took off the order's total. A cancelled order has nothing left to show it against. */
export function CreditNotes({ order }: { order: Order }): ReactNode {
  const t = useTranslate()
  const { creditNotes: notes, totals } = order
  if (notes.length === 0 || order.state === 'cancelled') return null
  const rows = notes.map(({ items, pointsReturned, amount }, index) => {
    const name = t('refund.row', { number: notes.length > 1 ? index + 1 : '' }).trim()
    const points = pointsReturned > 0 ? ` (${t('refund.points', { count: pointsReturned })})` : ''
    return { label: (items ? `${name}: ${items}` : name) + points, amount: 0 - amount }
  })
  const tax = totals.tax - sumBy(notes, (note) => note.tax)
  return (
    <AmountTable
      currency={order.currency}
      rows={rows}
      total={{ label: t('refund.net_total'), amount: totals.total + sumBy(rows, (row) => row.amount) }}
      footnote={totals.tax > 0 ? { label: t('refund.net_tax'), amount: tax } : undefined}
    />
  )
}
