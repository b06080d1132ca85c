import { calculateOrder, listPickUpTimes } from '../../../contract/shop/checkout.ts'
import { pickUpTimes } from '../../../domain/time/ready-time.ts'
import { zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { requireOutlet } from '../stores/index.ts'
import { arrange } from './arrangements.ts'
import { checkCart } from './check-cart.ts'
import { courierRatesRoute } from './courier-rates-route.ts'
import { rememberingMeasure } from './distances.ts'
import { parseCart } from './parse.ts'
import { placeOrderRoute } from './place-order.ts'
import { priceCart } from './price-cart.ts'
import { requirePickUpTime, takesOrders } from './require-open.ts'
import { toWireQuote } from './wire.ts'

export function checkoutRoutes(api: Api, services: Services): void {
  const { db, clock } = services
  const measure = rememberingMeasure(services)

  placeOrderRoute(api, services, measure)
  courierRatesRoute(api, services)

  api.shop(calculateOrder, async ({ store, caller, locale, login, query, body, view }) => {
    const principal = { ...caller, customer: login?.customer ?? null, locale }
    const intent = parseCart(await requireOutlet(db, store.id, query.url_id), body)
    const lines = await checkCart(db, intent)
    const arranged = await arrange(services, measure, principal, intent)
    if (intent.scheduledFor) requirePickUpTime(intent.outlet, clock(), intent.scheduledFor)
    const quote = await priceCart(db, principal, intent, arranged, lines, clock())
    return { data: await toWireQuote(services, store, quote, view) }
  })

  api.shop(listPickUpTimes, async ({ store, query }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    const times = takesOrders(outlet, clock()) ? pickUpTimes(outlet, clock()) : []
    return { data: times.map((time) => zonedTimestamp(time, outlet.schedule.timeZone)) }
  })
}
