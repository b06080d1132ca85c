import { desc, eq, inArray, type SQL } from 'drizzle-orm'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { findOrders, lockOrder, type Order, orderWithId } from '../../orders/index.ts'
import { type Outlet, outletWithId, requireStore, type Store } from '../../stores/index.ts'
import { courierBookings } from './tables.ts'

export type Booking = typeof courierBookings.$inferSelect

/** A booking, and all that it belongs to. */
export interface Shipment {
  booking: Booking
  order: Order
  outlet: Outlet
  store: Store
}

/** The newest that matches, among one store's if that is given. */
export async function findShipment(db: Db, where: SQL, storeId?: number): Promise<Shipment | undefined> {
  const bookings = await db.select().from(courierBookings).where(where).orderBy(desc(courierBookings.id))
  for (const booking of bookings) {
    const [order] = await findOrders(db, { where: orderWithId(booking.orderId), limit: 1 })
    if (!order || (storeId !== undefined && order.storeId !== storeId)) continue
    const outlet = await outletWithId(db, order.outletId)
    return { booking, order, outlet, store: await requireStore(db, order.storeUrlId) }
  }
  return undefined
}

export async function newestBooking(db: Db, orderId: number): Promise<Booking | undefined> {
  return (await loadBookings(db, [orderId]))(orderId)
}

/** The booking as it is now. It takes the order's lock, so updates from the courier and the order's events take turns. */
export async function lockBooking(tx: Tx, { id, orderId }: Booking): Promise<Booking> {
  await lockOrder(tx, orderWithId(orderId))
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
