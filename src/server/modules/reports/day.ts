import { and, type Column, eq, gte, inArray, lt, type SQL } from 'drizzle-orm'
import { addDays, instantAt } from '../../../domain/time/zoned-time.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { ACCEPTED } from '../orders/states.ts'
import { orders } from '../orders/tables.ts'
import type { Outlet } from '../stores/outlets/outlets.ts'

/** From one midnight to the next, on the outlet's clock. */
export interface Day {
  outlet: Outlet
  date: string
}

export function isSale(order: OrderRow): boolean {
  return ACCEPTED.includes(order.state)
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
  return and(during(day, orders.createdAt), inArray(orders.state, ACCEPTED))
}
