import { useEffect, useEffectEvent, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import type { Order } from '../../entities/order/order.ts'
import { openLastOrder } from '../../entities/order/last-order.ts'
import { useShop } from '../../runtime/context.ts'
import { useOwnOrder } from '../../entities/order/use-order.ts'
import type { QueryResult } from '../../runtime/use-query.ts'
import { orderNamedBy, resultRoute } from '../../entities/order/result-route.ts'
import { formatRoute, HOME, type Route } from '../../runtime/routing/routes.ts'
import { useHasExpired } from './use-clock.ts'
import { usePurchaseReport } from './use-purchase-report.ts'

export interface Result extends QueryResult<Order> {
  hasExpired: boolean
  isEarlier: boolean
  /** The address names an order that is not this shopper's. */
  isMissing: boolean
}

/** Follows the order that the route names, else the last one, and keeps the address true to it. */
export function useResult(route: Route): Result {
  const { storage, router } = useShop()
  // Read once, so that an order placed in another tab does not swap the account number under the shopper's eyes.
  const [last] = useState(() => openLastOrder(storage).$value.get())
  const named = orderNamedBy(route)
  const id = named ?? last?.id ?? null
  const isEarlier = last?.id === id && last.isEarlier
  const result = useOwnOrder(id)
  const isMissing = id === null || hasTag(result.error, 'ORDER_NOT_FOUND', 'INVALID_REQUEST')
  const order = isMissing ? undefined : result.data
  const hasExpired = useHasExpired(order)
  usePurchaseReport(order)

  const truth = order ? resultRoute(order, hasExpired) : isMissing && named === undefined && HOME
  // `va_payment` is the orders' element's. A result's route would show the same screen again, in the cart's.
  const isInPlace =
    !truth || route.name === 'va_payment' || (truth.name === route.name && named !== undefined)
  const destination = isInPlace ? null : truth
  const address = destination && formatRoute(destination)
  const moveOn = useEffectEvent(() => destination && router.navigate(destination, { replace: true }))
  useEffect(() => void moveOn(), [address])

  return { ...result, data: order, hasExpired, isEarlier, isMissing }
}
