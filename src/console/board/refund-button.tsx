import type { ReactNode } from 'react'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { Button } from '../../ui/button.tsx'
import { useTools } from '../context.ts'
import { useOrderSheets } from './order-sheets.tsx'
import { isRefundable } from './refund-choice.ts'
import { RefundSheet } from './refund-sheet.tsx'

export function RefundButton({ order }: { order: WireOrder }): ReactNode {
  const { t } = useTools()
  const sheets = useOrderSheets()
  if (!isRefundable(order)) return null
  return (
    <Button variant="quiet" aria-haspopup="dialog" onClick={() => sheets.open(order, RefundSheet)}>
      {t('give_refund.open')}
    </Button>
  )
}
