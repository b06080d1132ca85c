import { useEffect } from 'react'
import type { Order } from '../../entities/order/order.ts'
import { expectPurchase, reportPurchase } from '../../entities/order/purchases.ts'
import { useShop } from '../../runtime/context.ts'

/** Tells the page when an order that this browser knew as unpaid has been paid. */
export function usePurchaseReport(order: Order | undefined): void {
  const shop = useShop()
  useEffect(() => {
    if (order?.state === 'waiting_for_payment') expectPurchase(shop, order)
    else if (order) reportPurchase(shop, order)
  }, [shop, order])
}
