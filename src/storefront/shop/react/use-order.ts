import { useEffect } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { isActive } from '../../../domain/order-states.ts'
import { usePolling } from '../../ui/use-polling.ts'
import type { Order } from '../api/order.ts'
import { orderQuery, trackedOrderQuery } from '../api/orders.ts'
import { useCustomer, useShop } from './context.ts'
import { type QueryResult, useQuery } from './use-query.ts'

export const ORDER_MAX_AGE_MS = 5000

/** Keeps the orders of a result up to date while one of them is under way, and tells the page of changes. */
export function useFollowing(result: QueryResult<unknown>, orders: readonly Order[]): void {
  const { orderNews } = useShop()
  const mayChange =
    orders.some(({ state }) => !state || isActive(state)) && !hasTag(result.error, 'ORDER_NOT_FOUND')
  usePolling(() => result.loading || result.reload(), mayChange && ORDER_MAX_AGE_MS)
  useEffect(() => orders.forEach(orderNews.saw))
}

export function useOwnOrder(id: number | null): QueryResult<Order> {
  const { api } = useShop()
  const customer = useCustomer()
  const query = customer && id !== null ? orderQuery(api, customer.id, id) : null
  const result = useQuery(query, { maxAge: ORDER_MAX_AGE_MS })
  useFollowing(result, result.data ? [result.data] : [])
  return result
}

export function useTrackedOrder(token: string): QueryResult<Order> {
  const result = useQuery(trackedOrderQuery(useShop().api, token), { maxAge: ORDER_MAX_AGE_MS })
  useFollowing(result, result.data ? [result.data] : [])
  return result
}
