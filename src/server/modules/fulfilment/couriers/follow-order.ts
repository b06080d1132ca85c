import { randomBytes } from 'node:crypto'
import { awaitsCollection } from '../../../../domain/fulfilment/booking-stages.ts'
import { earliestStart } from '../../../../domain/orders/order-timing.ts'
import type { Tx } from '../../../platform/db/database.ts'
import type { JobQueue } from '../../../platform/jobs/job-queue.ts'
import type { OrderMove, OrderRow } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { changeBooking, newestBooking } from './bookings.ts'
import { courierBookings } from './tables.ts'

export async function followWithCourier(
  tx: Tx,
  { jobs }: Services,
  { order, state, outlet, at }: OrderMove,
): Promise<void> {
  if (!order.courier) return
  // An order accepted overnight must not bring a driver to a closed door.
  if (state === 'processed') return requestBooking(tx, jobs, order, earliestStart(outlet, order, at) ?? at)
  const booking = await newestBooking(tx, order.id)
  if (!booking) return
  // With no booking made, an order that moves on has been sent some other way.
  const isUnwanted =
    booking.providerId === null
      ? booking.stage !== 'cancelled'
      : state === 'cancelled' && awaitsCollection(booking.stage)
  if (!isUnwanted) return
  await changeBooking(tx, booking.id, { stage: 'cancelled', onHold: false })
  await jobs.enqueue(tx, 'cancel-courier', { bookingId: booking.id }, at)
}

/** The order's row must be locked. */
export async function requestBooking(tx: Tx, jobs: JobQueue, order: OrderRow, at: number): Promise<void> {
  const earlier = await newestBooking(tx, order.id)
  const request = { stage: 'requested', tries: 0, dueAt: new Date(at) } as const
  if (earlier?.providerId === null) {
    // Its answer may only have been lost. The same reference cannot bring a second driver.
    await changeBooking(tx, earlier.id, request)
  } else {
    const reference = `${order.number}-${randomBytes(4).toString('hex')}`
    await tx
      .insert(courierBookings)
      .values({ ...request, orderId: order.id, reference, createdAt: new Date(at) })
  }
  await jobs.enqueue(tx, 'book-courier', { orderId: order.id }, at)
}
