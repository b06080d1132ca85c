import { useEffect } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { isActive } from '../../../domain/order-states.ts'
import { usePolling } from '../../ui/use-polling.ts'
import { type Order, orderQuery } from '../api/orders.ts'
import type { Query } from '../queries.ts'
import { useCustomer, useShop } from './context.ts'
import { type QueryResult, useQuery } from './use-query.ts'

const ORDER_POLL_MS = 5000

/** Any result that holds orders: it is polled while one of them is under way, and the page hears of changes. */
export function useFollowedOrders<Data>(
  query: Query<Data> | null,
  ordersIn: (data: Data) => readonly Order[],
): QueryResult<Data> {
  const { queries, orderNews } = useShop()
  const result = useQuery(query, { maxAge: ORDER_POLL_MS })
  const orders = result.data === undefined ? [] : ordersIn(result.data)
  const mayChange =
    orders.some(({ state }) => !state || isActive(state)) && !hasTag(result.error, 'ORDER_NOT_FOUND')
  usePolling(() => void (query && queries.ensure(query, 0)), mayChange && ORDER_POLL_MS)
  useEffect(() => orders.forEach(orderNews.saw))
  return result
}

export function useOwnOrder(id: number | null): QueryResult<Order> {
  const { api } = useShop()
  const customer = useCustomer()
  return useFollowedOrders(customer && id !== null ? orderQuery(api, customer.id, id) : null, (order) => [
    order,
  ])
}
