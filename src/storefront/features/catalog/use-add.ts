import type { Item } from '../../../domain/catalog/catalog.ts'
import type { Selection } from '../../../domain/catalog/line.ts'
import { type AddResult, addToCart } from '../../entities/cart/add-to-cart.ts'
import { describeProblem } from '../../entities/cart/cart-wording.ts'
import { useOutletId, useShop, useTranslate } from '../../runtime/context.ts'

/** Adds to the cart and says why if it cannot. */
export function useAdd(item: Item): (selection: Selection) => Promise<AddResult> {
  const t = useTranslate()
  const shop = useShop()
  const outlet = useOutletId()
  return async (selection) => {
    const result = await addToCart(shop, outlet, item, selection)
    if (typeof result === 'object') shop.alerts.error(describeProblem(result, t))
    return result
  }
}
