import dayjs from 'dayjs'
import { MAX_SEARCH_LENGTH } from '../../../../domain/limits.ts'
import { ORDER_STATES, type OrderState } from '../../../../domain/orders/order-states.ts'
import type { OrderFilter } from '../../../entities/order/order-api.ts'
import type { Route } from '../../../runtime/routing/routes.ts'

export type StatusFilter = (typeof ORDER_STATES)[OrderState]['filter']

export const STATUS_FILTERS: StatusFilter[] = [
  ...new Set(Object.values(ORDER_STATES).map(({ filter }) => filter)),
]

export interface ListFilter extends OrderFilter {
  status_mark?: StatusFilter
}

/** The device's own date, as `2026-01-31`. */
export function dateAt(instant: number | string): string {
  return dayjs(instant).format('YYYY-MM-DD')
}

/** Anybody can edit an address, so a value that the server would refuse counts as no filter. */
export function filterOf({ query = {} }: Route): ListFilter {
  const { q, status_mark: status, order_date: date } = query
  return {
    order_no: q?.trim().slice(0, MAX_SEARCH_LENGTH) || undefined,
    status_mark: STATUS_FILTERS.find((filter) => filter === status),
    order_date: date && /^\d{4}-/.test(date) && dateAt(date) === date ? date : undefined,
  }
}

export function routeOf({ order_no: q = '', status_mark = '', order_date = '' }: OrderFilter): Route {
  return { name: 'orders', query: { q, status_mark, order_date } }
}
