import { hasFallenThrough } from '../../../domain/fulfilment/booking-stages.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { requestBooking } from '../fulfilment/index.ts'
import type { StaffMember } from '../identity/index.ts'
import { requireDetailedOrder } from '../order-views/index.ts'
import { announceOrder, lockOrder, recordSideStep, theirOrder } from '../orders/index.ts'
import type { Services } from '../services.ts'

export async function bookAnotherCourier(
  tx: Tx,
  { jobs, clock }: Services,
  staff: StaffMember,
  orderId: number,
): Promise<void> {
  const which = theirOrder(staff, orderId)
  await lockOrder(tx, which)
  const order = await requireDetailedOrder(tx, which)
  const { state, booking, waybill, number } = order
  if (state !== 'processed' || waybill || !booking || !hasFallenThrough(booking.stage)) {
    throw new ApiError('ORDER_STATE_CONFLICT', {
      en: `Order ${number} is not waiting for a new courier booking.`,
      id: `Pesanan ${number} tidak sedang menunggu pemesanan ulang kurir.`,
    })
  }
  await requestBooking(tx, jobs, order, clock())
  await recordSideStep(tx, { step: 'rebook', order, staff }, clock())
  await announceOrder(tx, order.id)
}
