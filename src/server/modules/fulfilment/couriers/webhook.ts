import { eq } from 'drizzle-orm'
import type { BookingNotice } from '../../../providers/couriers/courier.ts'
import type { Services } from '../../services.ts'
import { rereadBooking } from './apply-update.ts'
import { findShipment } from './bookings.ts'
import { courierBookings } from './tables.ts'

/** Acts on a hook that is known to come from this store's courier. */
export async function receiveBookingNotice(
  services: Services,
  storeId: number,
  { id }: BookingNotice,
): Promise<void> {
  const shipment = await findShipment(services.db, eq(courierBookings.providerId, id), storeId)
  if (shipment) await rereadBooking(services, shipment)
}
