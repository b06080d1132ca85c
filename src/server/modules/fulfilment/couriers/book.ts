import { eq } from 'drizzle-orm'
import { MINUTE } from '../../../../domain/time/zoned-time.ts'
import {
  type BookingUpdate,
  type Courier,
  CourierFailure,
  CourierRefusal,
} from '../../../providers/couriers/courier.ts'
import { announceOrder } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { applyCourierUpdate } from './apply-update.ts'
import { type Booking, changeBooking, findShipment, lockBooking } from './bookings.ts'
import { bookingRequest } from './parcel.ts'
import { courierOf } from './store-courier.ts'
import { courierBookings } from './tables.ts'

/** Between tries. They are few, because staff should soon hear that nobody is coming. */
const PAUSES = [MINUTE / 4, MINUTE, 2 * MINUTE]

export async function bookCourier(services: Services, { orderId }: { orderId: number }): Promise<void> {
  const { db, log } = services
  const shipment = await findShipment(db, eq(courierBookings.orderId, orderId))
  if (!shipment) return
  const courier = await courierOf(services, shipment.store)
  if (!(await beginTry(services, shipment.booking, courier))) return
  try {
    if (!courier) throw new CourierRefusal('The store has no courier set up')
    const update = await courier.book(await bookingRequest(db, shipment))
    await recordBooking(services, shipment.booking, courier, update)
  } catch (error) {
    if (!(error instanceof CourierFailure)) throw error
    log.warn({ storeId: shipment.store.id, orderId }, `Booking failed. ${error.message}`)
    await recordFailure(services, shipment.booking, error)
  }
}

/** Notes who is about to be asked, so that even after a crash the booking can be found and cancelled. */
function beginTry({ db, jobs, clock }: Services, seen: Booking, courier: Courier | null): Promise<boolean> {
  return db.transact(async (tx) => {
    const { id, orderId, stage, dueAt, provider } = await lockBooking(tx, seen)
    if (stage !== 'requested') return false
    const isDue = clock() >= dueAt.getTime()
    if (isDue) await changeBooking(tx, id, { provider: courier?.name ?? provider })
    else await jobs.enqueue(tx, 'book-courier', { orderId }, dueAt.getTime())
    return isDue
  })
}

function recordBooking(
  services: Services,
  seen: Booking,
  courier: Courier,
  update: BookingUpdate,
): Promise<void> {
  const { db, jobs, clock } = services
  return db.transact(async (tx) => {
    const booking = await lockBooking(tx, seen)
    if (booking.providerId !== null) return
    await changeBooking(tx, booking.id, { provider: courier.name, providerId: update.id })
    // The order may have been cancelled while the call was under way.
    const job = booking.stage === 'cancelled' ? 'cancel-courier' : 'follow-courier'
    if (job === 'follow-courier')
      await applyCourierUpdate(tx, services, { ...booking, stage: 'requested' }, update)
    await jobs.enqueue(tx, job, { bookingId: booking.id }, clock())
  })
}

/** `seen` is the booking as it was before this try. */
function recordFailure({ db, jobs, clock }: Services, seen: Booking, failure: CourierFailure): Promise<void> {
  return db.transact(async (tx) => {
    const { id, orderId, stage, tries, providerId } = await lockBooking(tx, seen)
    if (providerId !== null) return
    const isRefusal = failure instanceof CourierRefusal
    // A refusal settles this try only: an earlier one may still have gone through.
    if (isRefusal) await changeBooking(tx, id, { provider: seen.provider })
    if (stage !== 'requested') return
    const pause = isRefusal ? undefined : PAUSES[tries]
    if (pause === undefined) {
      await changeBooking(tx, id, { stage: 'failed' })
      await announceOrder(tx, orderId)
    } else {
      await changeBooking(tx, id, { tries: tries + 1, dueAt: new Date(clock() + pause) })
      await jobs.enqueue(tx, 'book-courier', { orderId }, clock() + pause)
    }
  })
}
