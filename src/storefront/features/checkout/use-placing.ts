import { type Line, lineKey } from '../../../domain/line.ts'
import { type OrderDraft, QUOTE_KEY } from '../../shop/api/checkout.ts'
import { useApi, useCartContents, useCustomer, usePrivate, useShop } from '../../shop/react/context.ts'
import { type Action, useAction } from '../../ui/use-action.ts'
import { openUnanswered, place } from './placing.ts'
import { resultRoute } from './result-route.ts'

export interface Placing extends Action<[draft: OrderDraft, isRetry?: boolean]> {
  /** What was last sent, if no answer to it has come. */
  unanswered: OrderDraft | undefined
}

export function usePlacing(): Placing {
  const shop = useShop()
  const api = useApi()
  const customer = useCustomer()
  const cart = useCartContents()
  const saved = usePrivate(openUnanswered(shop.storage).$value, null)

  const action = useAction(async (draft: OrderDraft, isRetry?: boolean) => {
    if (!customer) return
    try {
      const order = await place(shop, api, customer.id, draft, isRetry)
      shop.router.navigate({ name: resultRoute(order) }, { replace: true })
    } catch (error) {
      shop.report(error)
      // Price, stock or hours may be why, and the screen should show them as they are now.
      shop.queries.expire(QUOTE_KEY)
      shop.queries.expire('outlet/')
      throw error
    }
  })
  const last = saved?.customerId === customer?.id ? saved?.drafts[0] : undefined
  // Once the cart has changed, sending the old one again would order something that the shopper gave up.
  return { ...action, unanswered: last && summaryOf(last) === summaryOf(cart) ? last : undefined }
}

function summaryOf({ outlet, lines }: { outlet: string | null; lines: readonly Line[] }): string {
  return JSON.stringify([outlet, lines.map((line) => [lineKey(line), line.quantity])])
}
