import type { Order } from '../api/order.ts'
import { orderQuery } from '../api/orders.ts'
import { openLastOrder } from '../last-order.ts'
import { leavePage } from '../leave-page.ts'
import { expectPurchase, reportPurchase } from '../purchases.ts'
import { checkoutUrlOf, resultRoute, secondsToPay } from '../result-route.ts'
import { useShop } from './context.ts'

/** For an order that has just been placed, or given another way to pay. Nothing else leaves for a wallet unasked. */
export function useShowResult(): (order: Order, options?: { isEarlier?: boolean }) => void {
  const shop = useShop()
  const { api, queries, router, session, storage } = shop
  return (order, { isEarlier = false } = {}) => {
    const customer = session.$customer.get()
    if (customer) queries.put(orderQuery(api, customer.id, order.id), order)
    openLastOrder(storage).write({ id: order.id, isEarlier })
    expectPurchase(shop, order)
    reportPurchase(shop, order)

    const hasExpired = secondsToPay(order, api.now()) === 0
    // Our own address moves first, so that Back from the wallet finds the order and not the checkout.
    router.navigate(resultRoute(order, hasExpired), { replace: true })
    const checkoutUrl = checkoutUrlOf(order, hasExpired)
    // An earlier order is not the one that the shopper meant to pay for, so they read why before they go.
    if (checkoutUrl && !isEarlier) leavePage(checkoutUrl)
  }
}
