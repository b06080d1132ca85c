import { desc, eq, inArray, type SQL } from 'drizzle-orm'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import type { OrderRow } from '../../orders/find-orders.ts'
import { orderWithId } from '../../orders/selectors.ts'
import { orders } from '../../orders/tables.ts'
import type { Outlet } from '../../stores/outlets/outlets.ts'
import { outlets } from '../../stores/outlets/tables.ts'
import { stores } from '../../stores/tables.ts'
import { type Booking, courierBookings } from './tables.ts'

/** A booking, and all that it belongs to. */
export interface Shipment {
  booking: Booking
  order: OrderRow
  outlet: Outlet
  store: typeof stores.$inferSelect
}

/** The newest that matches. */
export async function findShipment(db: Db, where: SQL | undefined): Promise<Shipment | undefined> {
  const [shipment] = await db
    .select({ booking: courierBookings, order: orders, outlet: outlets, store: stores })
    .from(courierBookings)
    .innerJoin(orders, eq(orders.id, courierBookings.orderId))
    .innerJoin(outlets, eq(outlets.id, orders.outletId))
    .innerJoin(stores, eq(stores.id, orders.storeId))
    .where(where)
    .orderBy(desc(courierBookings.id))
    .limit(1)
  return shipment
}

export async function newestBooking(db: Db, orderId: number): Promise<Booking | undefined> {
  const [booking] = await db
    .select()
    .from(courierBookings)
    .where(eq(courierBookings.orderId, orderId))
    .orderBy(desc(courierBookings.id))
    .limit(1)
  return booking
}

/** The booking as it is now. It takes the order's lock, so news of the courier and the order's events take turns. */
export async function lockBooking(tx: Tx, { id, orderId }: Booking): Promise<Booking> {
  await tx.select({ id: orders.id }).from(orders).where(orderWithId(orderId)).for('no key update')
  return onlyRow(await tx.select().from(courierBookings).where(eq(courierBookings.id, id)))
}

export async function changeBooking(tx: Tx, id: number, changes: Partial<Booking>): Promise<void> {
  await tx.update(courierBookings).set(changes).where(eq(courierBookings.id, id))
}

/** Finds each order's newest booking. */
export async function loadBookings(
  db: Db,
  orderIds: number[],
): Promise<(orderId: number) => Booking | undefined> {
  if (orderIds.length === 0) return () => undefined
  const bookings = await db
    .select()
    .from(courierBookings)
    .where(inArray(courierBookings.orderId, orderIds))
    .orderBy(courierBookings.id)
  const newest = new Map(bookings.map((booking) => [booking.orderId, booking]))
  return (orderId) => newest.get(orderId)
}
