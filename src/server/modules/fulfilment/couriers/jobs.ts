import { eq, sql } from 'drizzle-orm'
import { awaitsCollection, hasEnded } from '../../../../domain/fulfilment/booking-stages.ts'
import { DAY, MINUTE } from '../../../../domain/time/zoned-time.ts'
import type { Tx } from '../../../platform/db/database.ts'
import { dropJobs } from '../../../platform/jobs/drop-jobs.ts'
import { CourierRefusal } from '../../../providers/couriers/courier.ts'
import type { DiscardedOrders } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { rereadBooking } from './apply-update.ts'
import { bookCourier } from './book.ts'
import { changeBooking, findShipment, lockBooking } from './bookings.ts'
import { bookingRequest } from './parcel.ts'
import { courierNamed } from './store-courier.ts'
import { courierBookings } from './tables.ts'

const FOLLOW_FOR = 30 * DAY
/** While the store's keys are missing. */
const IDLE_MS = 60 * MINUTE

export const COURIER_JOBS = {
  'book-courier': { run: bookCourier },
  'follow-courier': { run: followBooking },
  'cancel-courier': { run: cancelBooking },
}

declare module '../../../platform/jobs/job.ts' {
  interface Jobs extends Readonly<typeof COURIER_JOBS> {}
}

/** Reads a booking at its courier's pace until it ends. */
async function followBooking(services: Services, { bookingId }: { bookingId: number }): Promise<void> {
  const { db, jobs, clock } = services
  const shipment = await findShipment(db, eq(courierBookings.id, bookingId))
  if (!shipment?.booking.provider || !shipment.order.courier || hasEnded(shipment.booking.stage)) return
  let dueAt = shipment.booking.dueAt.getTime()
  if (clock() >= dueAt) {
    await rereadBooking(services, shipment)
    const courier = await courierNamed(services, shipment.store, shipment.booking.provider)
    dueAt = clock() + (courier?.followMs(shipment.order.courier.group) ?? IDLE_MS)
  }
  await db.transact(async (tx) => {
    const { stage, createdAt } = await lockBooking(tx, shipment.booking)
    if (hasEnded(stage) || dueAt > createdAt.getTime() + FOLLOW_FOR) return
    await changeBooking(tx, bookingId, { dueAt: new Date(dueAt) })
    await jobs.enqueue(tx, 'follow-courier', { bookingId }, dueAt)
  })
}

/** An outage is thrown, so the queue tries again. */
async function cancelBooking(services: Services, { bookingId }: { bookingId: number }): Promise<void> {
  const { db, log } = services
  const shipment = await findShipment(db, eq(courierBookings.id, bookingId))
  if (!shipment?.booking.provider) return
  const { provider, providerId, orderId } = shipment.booking
  try {
    const courier = await courierNamed(services, shipment.store, provider)
    if (!courier) throw new CourierRefusal(`The store no longer has ${provider} set up`)
    // A booking whose answer was lost can be found only by asking for it again.
    const { id, stage } = await (providerId
      ? courier.read(providerId)
      : courier.book(await bookingRequest(db, shipment)))
    if (stage === 'collected' || stage === 'delivered') throw new CourierRefusal('It has been collected')
    if (stage === null || awaitsCollection(stage)) await courier.cancel(id)
  } catch (error) {
    if (!(error instanceof CourierRefusal)) throw error
    log.warn({ storeId: shipment.store.id, orderId }, `The booking was not cancelled. ${error.message}`)
  }
}

export async function dropCourierJobs(tx: Tx, _: Services, { orderIds }: DiscardedOrders): Promise<void> {
  await dropJobs(tx, 'bookingId', sql`(select id from ${courierBookings} where order_id in ${orderIds})`)
}
