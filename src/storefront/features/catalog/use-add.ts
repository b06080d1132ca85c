import type { Item } from '../../../domain/catalog/catalog.ts'
import type { Selection } from '../../../domain/catalog/line.ts'
import { type AddResult, addToCart } from '../../entities/cart/add-to-cart.ts'
import { describeProblem } from '../../entities/cart/cart-wording.ts'
import { useOutletId, useShop, useTranslate } from '../../runtime/context.ts'

/** Adds to the cart and says how it went; `quietly` leaves out the message on success. */
export function useAdd(item: Item): (selection: Selection, quietly?: boolean) => Promise<AddResult> {
  const t = useTranslate()
  const shop = useShop()
  const outlet = useOutletId()
  return async (selection, quietly) => {
    const result = await addToCart(shop, outlet, item, selection)
    if (typeof result === 'object') shop.alerts.error(describeProblem(result, t))
    else if (result === 'added' && !quietly) shop.alerts.success(t('cart.added', { name: item.name }))
    return result
  }
}
