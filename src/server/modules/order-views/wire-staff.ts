import { WireOrder } from '../../../contract/shop/orders.ts'
import type { Locale } from '../../../domain/locale.ts'
import { createView } from '../../platform/http/view.ts'
import { asStaffSeeIt } from '../orders/held-step.ts'
import type { Services } from '../services.ts'
import type { DetailedOrder } from './details.ts'
import { toWireOrder } from './wire.ts'

export function toStaffOrder({ config, clock }: Services, order: DetailedOrder, locale: Locale): WireOrder {
  return toWireOrder(
    asStaffSeeIt(order),
    'staff',
    createView(locale, order.currency, config.publicUrl, clock()),
  )
}
