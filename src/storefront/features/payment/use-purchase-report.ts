import { useEffect } from 'react'
import type { Order } from '../../shop/api/order.ts'
import { expectPurchase, reportPurchase } from '../../shop/purchases.ts'
import { useShop } from '../../shop/react/context.ts'

/** Tells the page when an order that this browser knew as unpaid has been paid. */
export function usePurchaseReport(order: Order | undefined): void {
  const shop = useShop()
  useEffect(() => {
    if (order?.state === 'waiting_for_payment') expectPurchase(shop, order)
    else if (order) reportPurchase(shop, order)
  }, [shop, order])
}
