import type { WireReversal } from '../../../contract/shop/orders.ts'
import type { Locale } from '../../../domain/locale.ts'
import { createView } from '../../platform/http/view.ts'
import { outletIdsOf, type StaffMember } from '../identity/index.ts'
import { toWireReversal } from '../order-views/index.ts'
import { orderNumbers } from '../orders/index.ts'
import { unseenReversals } from '../payments/index.ts'
import type { Services } from '../services.ts'

/** A chargeback may come months after its order has left the board, so each names its order. */
export async function ringingReversals(
  { db, config, clock }: Services,
  staff: StaffMember,
  locale: Locale,
): Promise<(WireReversal & { order_id: number; order_no: string })[]> {
  const unseen = await unseenReversals(db, outletIdsOf(staff))
  if (unseen.length === 0) return []
  const numbers = await orderNumbers(
    db,
    unseen.map(({ orderId }) => orderId),
  )
  const view = createView(locale, staff.store.currency, config.publicUrl, clock())
  return unseen.map((reversal) => ({
    ...toWireReversal(reversal, view),
    order_id: reversal.orderId,
    order_no: numbers.get(reversal.orderId) ?? '',
  }))
}
