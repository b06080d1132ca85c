import { calculateOrder, listPickUpTimes, placeOrder } from '../../../contract/shop/checkout.ts'
import { PAYMENT_MODE_IDS } from '../../../domain/payments/payment.ts'
import { pickUpTimes } from '../../../domain/time/ready-time.ts'
import { zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import { addressOf } from '../../platform/http/address.ts'
import type { Api } from '../identity/api.ts'
import { requireDetailedOrder } from '../order-views/details.ts'
import { toWireOrder } from '../order-views/wire.ts'
import { orderWithId } from '../orders/selectors.ts'
import { openPayment } from '../payments/attempts.ts'
import { changeOrderPayment } from '../payments/change-payment.ts'
import type { Services } from '../services.ts'
import { requireOutlet } from '../stores/outlets/outlets.ts'
import { arrange } from './arrangements.ts'
import { checkCart } from './check-cart.ts'
import { rememberingMeasure } from './distances.ts'
import { placeOrderOnce } from './place-order.ts'
import { priceCart } from './price-cart.ts'
import { requirePickUpTime, takesOrders } from './require-open.ts'
import { toWireQuote } from './wire.ts'

export function checkoutRoutes(api: Api, services: Services): void {
  const { db, clock } = services
  const measure = rememberingMeasure(services)

  api.shop(calculateOrder, async ({ store, login, query, body: cart, request, view }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    const cartQuery = { store, outlet, customer: login?.customer ?? null, cart, ip: addressOf(request) }
    const lines = await checkCart(db, outlet.id, cart.items)
    const arranged = await arrange(services, measure, cartQuery, 'quote')
    if (arranged.fulfilment === 'pick_up' && cart.pickup_at)
      requirePickUpTime(outlet, clock(), new Date(cart.pickup_at))
    const priced = await priceCart(db, cartQuery, arranged, lines, clock())
    return { data: await toWireQuote(services, cartQuery, arranged, priced, view) }
  })

  api.shop(placeOrder, async ({ store, login: { customer }, query, headers, body: cart, request, view }) => {
    let orderId = cart.previousOrderId
    if (orderId) {
      await changeOrderPayment(services, { store, customer, orderId, payment: cart.payment, request })
    } else {
      const outlet = await requireOutlet(db, store.id, query.url_id)
      const placing = { store, outlet, customer, cart, ip: addressOf(request), request, view }
      orderId = await placeOrderOnce(services, measure, {
        ...placing,
        idempotencyKey: headers['idempotency-key'],
      })
      if (cart.payment.payment_mode_id !== PAYMENT_MODE_IDS.CD) await openPayment(services, orderId)
    }
    return { data: toWireOrder(await requireDetailedOrder(db, orderWithId(orderId)), 'owner', view) }
  })

  api.shop(listPickUpTimes, async ({ store, query }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    const times = takesOrders(outlet, clock()) ? pickUpTimes(outlet, clock()) : []
    return { data: times.map((time) => zonedTimestamp(time, outlet.schedule.timeZone)) }
  })
}
