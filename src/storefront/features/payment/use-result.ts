import { useEffect, useEffectEvent, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import type { Order } from '../../shop/api/order.ts'
import { openLastOrder } from '../../shop/last-order.ts'
import { useShop } from '../../shop/react/context.ts'
import { useOwnOrder } from '../../shop/react/use-order.ts'
import type { QueryResult } from '../../shop/react/use-query.ts'
import { resultRoute } from '../../shop/result-route.ts'
import { HOME, type Route } from '../../shop/routing/routes.ts'
import { useHasExpired } from './use-clock.ts'
import { usePurchaseReport } from './use-purchase-report.ts'

export interface Result extends QueryResult<Order> {
  hasExpired: boolean
  isEarlier: boolean
  /** The address names an order that is not this shopper's. */
  isMissing: boolean
  moveTo: (route: Route) => void
}

/** Follows the order that the route names, else the last one, and keeps the address true to it. */
export function useResult(route: Route): Result {
  const { storage, router } = useShop()
  const saved = openLastOrder(storage)
  // Read once, so that an order placed in another tab does not swap the account number under the shopper's eyes.
  const [last] = useState(() => saved.$value.get())
  const id = route.id ?? last?.id ?? null
  const isEarlier = last?.id === id && last.isEarlier
  const result = useOwnOrder(id)
  const isMissing = id === null || hasTag(result.error, 'ORDER_NOT_FOUND', 'INVALID_REQUEST')
  const order = isMissing ? undefined : result.data
  const hasExpired = useHasExpired(order)
  usePurchaseReport(order)

  function moveTo(next: Route): void {
    // This route is the orders' element's. A result's route would show the same screen again, in the cart's.
    if (route.name === 'va_payment') return
    saved.write(order ? { id: order.id, isEarlier } : null)
    router.navigate(next, { replace: true })
  }

  const truth = order ? resultRoute(order, hasExpired) : isMissing && route.id === undefined && HOME
  const isInPlace = !truth || truth.name === route.name
  const destination = isInPlace ? null : truth
  const moveOn = useEffectEvent(() => destination && moveTo(destination))
  useEffect(() => void moveOn(), [destination?.name])

  return { ...result, data: order, hasExpired, isEarlier, isMissing, moveTo }
}
