import type { SQL } from 'drizzle-orm'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import { loadBookings } from '../fulfilment/couriers/bookings.ts'
import type { Booking } from '../fulfilment/couriers/tables.ts'
import { type Order, requireOrder } from '../orders/find-orders.ts'
import { loadPayments, type OrderPayments } from '../payments/order-payments.ts'

/** An order with all that its readers are shown. */
export interface DetailedOrder extends Order {
  payments: OrderPayments
  booking: Booking | undefined
}

export async function withDetails(db: Db, orders: Order[]): Promise<DetailedOrder[]> {
  const idsWhere = (has: (order: Order) => unknown): number[] => orders.filter(has).map(({ id }) => id)
  const paymentsOf = await loadPayments(
    db,
    idsWhere((order) => order.paymentDeadline ?? order.paidAt),
  )
  const bookingOf = await loadBookings(
    db,
    idsWhere((order) => order.fulfilment !== 'pick_up'),
  )
  return orders.map((order) => ({ ...order, payments: paymentsOf(order.id), booking: bookingOf(order.id) }))
}

export async function requireDetailedOrder(db: Db, which: SQL | undefined): Promise<DetailedOrder> {
  return onlyRow(await withDetails(db, [await requireOrder(db, which)]))
}
