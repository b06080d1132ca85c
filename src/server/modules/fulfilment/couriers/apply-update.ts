import { isDeepStrictEqual } from 'node:util'
import { eq } from 'drizzle-orm'
import { BOOKING_STAGES, isLateUpdate } from '../../../../domain/fulfilment/booking-stages.ts'
import type { Tx } from '../../../platform/db/database.ts'
import {
  type BookingNotice,
  type BookingUpdate,
  CourierFailure,
} from '../../../providers/couriers/courier.ts'
import { announceOrder, orderWithId, recordOrderEvent } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { type Booking, changeBooking, findShipment, lockBooking, type Shipment } from './bookings.ts'
import { courierNamed } from './store-courier.ts'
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

/** Asks the provider how a booking stands. A failure is only logged, since the booking will be read again. */
export async function rereadBooking(services: Services, { booking, store }: Shipment): Promise<void> {
  const { provider, providerId } = booking
  if (!provider || !providerId) return
  const courier = await courierNamed(services, store, provider)
  if (!courier) return
  try {
    const update = await courier.read(providerId)
    await services.db.transact(async (tx) =>
      applyCourierUpdate(tx, services, await lockBooking(tx, booking), update),
    )
  } catch (error) {
    if (!(error instanceof CourierFailure)) throw error
    services.log.warn({ storeId: store.id, orderId: booking.orderId }, error.message)
  }
}

/** `booking` must come from `lockBooking`. */
export async function applyCourierUpdate(
  tx: Tx,
  services: Services,
  booking: Booking,
  update: BookingUpdate,
): Promise<void> {
  const { clock } = services
  // A parcel may be weighed, and its price changed, even after it has arrived.
  if (update.price !== null && update.price !== booking.price) {
    await changeBooking(tx, booking.id, { price: update.price })
    await announceOrder(tx, booking.orderId)
  }
  const stage = update.stage ?? (booking.stage === 'requested' ? 'searching' : booking.stage)
  if (isLateUpdate(booking.stage, stage)) return
  const changes = {
    stage,
    onHold: update.onHold,
    waybill: update.waybill ?? booking.waybill,
    trackingUrl: update.trackingUrl ?? booking.trackingUrl,
    driver: update.driver ?? booking.driver,
  }
  if (isDeepStrictEqual({ ...booking, ...changes }, { ...booking })) return
  await changeBooking(tx, booking.id, changes)
  // One that the order has already been through changes nothing.
  for (const event of BOOKING_STAGES[stage].events) {
    await recordOrderEvent(tx, services, orderWithId(booking.orderId), {
      event,
      actor: 'system',
      at: clock(),
    })
  }
  await announceOrder(tx, booking.orderId)
}
