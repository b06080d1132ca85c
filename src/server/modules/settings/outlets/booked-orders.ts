import type { BookedOrders } from '../../../../contract/console/outlets.ts'
import { isNewlyClosed, type Schedule } from '../../../../domain/time/hours.ts'
import { wallClock } from '../../../../domain/time/zoned-time.ts'
import type { Db } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { bookingsAt } from '../../orders/index.ts'
import type { Outlet } from '../../stores/index.ts'

/** Nobody closes on a shopper's order without having been shown it. */
export async function requireBookingsSeen(
  db: Db,
  { id: outletId, schedule: before }: Outlet,
  { schedule, seenThrough = 0 }: { schedule: Schedule; seenThrough: number | undefined },
  now: number,
): Promise<void> {
  const bookings = await bookingsAt(db, outletId, now)
  const times = new Set(bookings.map(({ time }) => time.getTime()))
  const closed = new Set([...times].filter((time) => isNewlyClosed(time, before, schedule)))
  const stranded = bookings.filter(({ time }) => closed.has(time.getTime()))
  if (stranded.every(({ id }) => id <= seenThrough)) return
  const data: BookedOrders = {
    orders: stranded.map((order) => {
      const { date, time } = wallClock(order.time.getTime(), schedule.timeZone)
      return {
        id: order.id,
        order_no: order.number,
        date,
        time: time.slice(0, 5),
        customer_name: order.customerName,
        customer_phone: order.customerPhone,
      }
    }),
  }
  throw new ApiError('ORDERS_BOOKED', undefined, { data: () => data })
}
