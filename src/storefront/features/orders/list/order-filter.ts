import dayjs from 'dayjs'
import { STATUS_FILTERS, type StatusFilter } from '../../../../contract/shop/order-codes.ts'
import { MAX_SEARCH_LENGTH } from '../../../../domain/limits.ts'
import type { OrderFilter } from '../../../entities/order/order-api.ts'
import type { Route } from '../../../runtime/routing/routes.ts'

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
