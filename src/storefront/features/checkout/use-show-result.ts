import type { Order } from '../../entities/order/order.ts'
import { orderQuery } from '../../entities/order/order-api.ts'
import { openLastOrder } from '../../entities/order/last-order.ts'
import { leavePage } from '../../runtime/leave-page.ts'
import { expectPurchase, reportPurchase } from '../../entities/order/purchases.ts'
import { checkoutUrlOf, resultRoute, secondsToPay } from '../../entities/order/result-route.ts'
import { useShop } from '../../runtime/context.ts'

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
