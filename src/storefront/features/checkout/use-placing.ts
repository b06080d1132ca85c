import { newQuoteIn, QUOTE_KEY, quoteQuery } from '../../entities/checkout/quote.ts'
import {
  closureIn,
  isStillWanted,
  type OrderDraft,
  waitingForOpening,
} from '../../entities/checkout/order-draft.ts'
import { PAYMENT_METHODS_KEY } from '../../entities/order/payment-methods.ts'
import { formatTime } from '../../i18n/format-time.ts'
import { useApi, usePrivate, useShop, useTranslate } from '../../runtime/context.ts'
import type { Checkout } from '../../entities/checkout/use-checkout.ts'
import { useShowResult } from './use-show-result.ts'
import { openUnanswered } from '../../entities/checkout/unanswered-order.ts'
import { type Action, useAction } from '../../../ui/use-action.ts'
import { place } from './placing.ts'

export interface Placing extends Action<[prepare: () => Promise<OrderDraft>, isRetry?: boolean]> {
  /** What was last sent, if no answer to it has come. */
  unanswered: OrderDraft | undefined
}

export function usePlacing({ request, outlet, giveUp }: Checkout): Placing {
  const t = useTranslate()
  const shop = useShop()
  const api = useApi()
  const showResult = useShowResult()
  const saved = usePrivate(openUnanswered(shop.storage).$value, null)

  function askToWait(opensAt: string): Promise<boolean> {
    const body = t('closed.wait', { time: formatTime(opensAt, outlet?.zoneLabel ?? '', t) })
    return shop.questions.ask({
      title: t('closed.title'),
      body,
      yes: t('closed.continue'),
      no: t('common.cancel'),
    })
  }

  /** Price, stock, hours or a method may be why it failed, and the screen should show them as they are now. */
  function catchUp(error: unknown, isRetry?: boolean): void {
    giveUp(error)
    for (const key of [QUOTE_KEY, PAYMENT_METHODS_KEY, 'outlet/']) shop.queries.expire(key)
    const quote = newQuoteIn(api, request.lines, error)
    // A retry sends an older draft, whose price need not be this cart's.
    if (quote && !isRetry) shop.queries.put(quoteQuery(api, request), quote)
  }

  async function send(prepare: () => Promise<OrderDraft>, isRetry?: boolean): Promise<void> {
    const prepared = prepare()
    try {
      const { order, isEarlier } = await place(shop, api, await prepared, isRetry)
      showResult(order, { isEarlier })
    } catch (error) {
      catchUp(error, isRetry)
      const closure = closureIn(error)
      if (!closure?.acceptsOrders) {
        shop.report(error)
        throw error
      }
      if (await askToWait(closure.opensAt)) await send(() => prepared.then(waitingForOpening))
    }
  }

  const action = useAction(send)
  const last = request.customerId === null ? undefined : saved?.drafts[0]
  // Once the cart has changed, sending the old one again would order something that the shopper gave up.
  return { ...action, unanswered: last && isStillWanted(last, request) ? last : undefined }
}
