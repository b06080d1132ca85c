import { and, type Column, eq, gte, lt, notInArray, type SQL } from 'drizzle-orm'
import type { OrderState } from '../../../domain/order-states.ts'
import { addDays, instantAt } from '../../../domain/zoned-time.ts'
import type { Db } from '../../db/database.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { orders } from '../orders/tables.ts'
import type { Outlet } from '../outlets/outlets.ts'

/** From one midnight to the next, on the outlet's clock. */
export interface Day {
  outlet: Outlet
  date: string
}

const NOT_SOLD: OrderState[] = ['waiting_for_payment', 'cancelled']

export function isSale(order: OrderRow): boolean {
  return !NOT_SOLD.includes(order.state)
}

export function during({ outlet, date }: Day, column: Column): SQL | undefined {
  const midnight = (on: string): Date => new Date(instantAt(on, '00:00', outlet.schedule.timeZone))
  return and(
    eq(orders.outletId, outlet.id),
    gte(column, midnight(date)),
    lt(column, midnight(addDays(date, 1))),
  )
}

export function soldOn(day: Day): SQL | undefined {
  return and(during(day, orders.createdAt), notInArray(orders.state, NOT_SOLD))
}

export function ordersPlacedOn(db: Db, day: Day): Promise<OrderRow[]> {
  return db.select().from(orders).where(during(day, orders.createdAt)).orderBy(orders.createdAt, orders.id)
}
