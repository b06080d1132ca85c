import { calculateOrder, type WireQuote } from '../../../contract/shop/checkout.ts'
import type { View } from '../../platform/http/view.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { recallOutlet } from '../stores/index.ts'
import { arrange } from './arrangements.ts'
import { checkCart } from './check-cart.ts'
import { courierRatesRoute } from './courier-rates-route.ts'
import { type Measure, rememberingMeasure } from './distances.ts'
import type { OrderIntent, Principal } from './intent.ts'
import { parseCart } from './parse.ts'
import { placeOrderRoute } from './place-order.ts'
import { priceCart } from './price-cart.ts'
import { timeRoutes } from './time-routes.ts'
import { requireChosenTime } from './times/require-time.ts'
import { toWireQuote } from './wire.ts'

export function checkoutRoutes(api: Api, services: Services): void {
  const { db } = services
  const measure = rememberingMeasure(services)

  placeOrderRoute(api, services, measure)
  courierRatesRoute(api, services)
  timeRoutes(api, services, measure)

  api.shop(calculateOrder, async (call) => {
    const { setup, caller, locale, login, body, view } = call
    const principal = { ...caller, customer: login?.customer ?? null, locale, setup }
    const intent = parseCart(await recallOutlet(db, call), body)
    return { data: await quoteOrder(services, measure, principal, intent, view) }
  })
}

export async function quoteOrder(
  services: Services,
  measure: Measure,
  principal: Principal,
  intent: OrderIntent,
  view: View,
): Promise<WireQuote> {
  const { db, clock, secret } = services
  const lines = await checkCart(db, intent, principal.setup)
  const arranged = await arrange(services, measure, principal, intent)
  await requireChosenTime(db, { ...arranged, outlet: intent.outlet, lines }, clock())
  const quote = await priceCart(db, principal, intent, arranged, lines, {
    now: clock(),
    secret,
    isPlacing: false,
  })
  return toWireQuote(services, principal.store, quote, view)
}
