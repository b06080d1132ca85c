import type { Order } from '../../../shop/api/order.ts'
import type { Translate } from '../../../shop/language.ts'
import type { Tone } from '../../../ui/tag.tsx'

/** Whether an order is paid, and if not, where it will be. */
export function describePayment(order: Order, t: Translate): { label: string; tone: Tone } {
  const isReturned = order.refunds.some(
    ({ reason, status }) => reason === 'cancelled' && status === 'refunded',
  )
  if (isReturned) return { label: t('refund.step_refunded'), tone: 'neutral' }
  if (order.paid) return { label: t('order.paid'), tone: 'success' }
  if (order.state === 'cancelled') return { label: t('order.unpaid'), tone: 'neutral' }
  if (order.method !== 'CD') return { label: t('order.unpaid'), tone: 'warning' }
  const label = t(order.fulfilment === 'pick_up' ? 'order.pay_at_counter' : 'order.pay_on_delivery')
  return { label, tone: 'warning' }
}
