import type { Order } from './api/order.ts'
import type { Translate } from './language.ts'

/** An order's state in a word or two, and in a sentence. */
export function describeOrder(order: Order, t: Translate): { label: string; explanation: string } {
  const { state, cancelledBy, cancelReason } = order
  if (!state) return { label: t('state.unknown'), explanation: order.description }
  const explanation =
    state === 'cancelled'
      ? [t(`order.cancelled_by_${cancelledBy ?? 'staff'}`), cancelReason && `“${cancelReason}”`]
          .filter(Boolean)
          .join(' ')
      : t(`explain.${state}`, { outlet: order.outlet.name })
  return { label: t(`state.${state}`), explanation }
}
