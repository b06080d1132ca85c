import type { FastifyInstance } from 'fastify'
import { getCourierTerms, listRates, rebookCourier } from '../../../../contract/shop/couriers.ts'
import { BOOKING_STAGES } from '../../../../domain/fulfilment/booking-stages.ts'
import { COURIER_GROUPS } from '../../../../domain/fulfilment/delivery.ts'
import { lineAmount } from '../../../../domain/pricing/priced-line.ts'
import { sumBy } from '../../../../domain/sum.ts'
import { addressOf } from '../../../platform/http/address.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { checkCart } from '../../checkout/check-cart.ts'
import { requireDestination } from '../../checkout/destination.ts'
import type { Api } from '../../identity/api.ts'
import { requireDetailedOrder } from '../../order-views/details.ts'
import { toStaffOrder } from '../../order-views/wire-staff.ts'
import { announceOrder } from '../../orders/announce.ts'
import { recordSideStep } from '../../orders/record-step.ts'
import { theirOrder } from '../../orders/selectors.ts'
import { orders } from '../../orders/tables.ts'
import type { Services } from '../../services.ts'
import { requireOutlet } from '../../stores/outlets/outlets.ts'
import { requestBooking } from './follow-order.ts'
import { ratesFor } from './rates.ts'
import { sandboxDriverRoutes } from './sandbox/routes.ts'
import { courierOf } from './store-courier.ts'
import { webhookRoute } from './webhook.ts'
import { toWireRate } from './wire-rates.ts'

export async function courierRoutes(app: FastifyInstance, api: Api, services: Services): Promise<void> {
  const { db, jobs, clock } = services

  api.shop(listRates, async ({ store, login, query, body, view, request }) => {
    const outlet = await requireOutlet(db, store.id, query.url_id)
    const destination = await requireDestination(db, login.customer.id, body.shipping_address_id)
    const lines = await checkCart(db, outlet.id, body.items)
    const rates = await ratesFor(services, {
      store,
      outlet,
      destination,
      lines,
      ip: addressOf(request),
    })
    const goodsValue = sumBy(lines, lineAmount)
    const wireRates = rates.map((rate) => toWireRate(rate, goodsValue, outlet.schedule.timeZone, view))
    const groups = COURIER_GROUPS.map((name) => ({
      name,
      item: wireRates.filter((rate) => rate.rate_type === name),
    }))
    return { data: groups.filter((group) => group.item.length > 0) }
  })

  api.shop(
    getCourierTerms,
    async ({ store, body: { courier_id: courierId, courier_type: kind }, locale }) => {
      const group = kind === 'Trucking' ? 'Cargo' : kind === 'Economy' ? 'Regular' : kind
      const terms = (await courierOf(services, store))?.terms(courierId, group) ?? []
      if (terms.length === 0) throw new ApiError('TERMS_NOT_FOUND')
      return { data: { term: terms.map((term) => term[locale]).join('\n') } }
    },
  )

  api.console(rebookCourier, ({ staff, params, locale }) => {
    const which = theirOrder(staff, params.id)
    return db.transact(async (tx) => {
      await tx.select({ id: orders.id }).from(orders).where(which).for('no key update')
      const order = await requireDetailedOrder(tx, which)
      const { state, booking, waybill, number } = order
      if (
        state !== 'processed' ||
        waybill ||
        !booking ||
        BOOKING_STAGES[booking.stage].shipper !== 'inactive'
      ) {
        throw new ApiError('ORDER_STATE_CONFLICT', {
          en: `Order ${number} is not waiting for a new courier booking.`,
          id: `Pesanan ${number} tidak sedang menunggu pemesanan ulang kurir.`,
        })
      }
      await requestBooking(tx, jobs, order, clock())
      await recordSideStep(tx, { step: 'rebook', order, staff }, clock())
      await announceOrder(tx, order.id)
      return { data: toStaffOrder(services, await requireDetailedOrder(tx, which), locale) }
    })
  })

  await app.register(async (scope) => {
    // Neither a sandbox button's form nor Biteship's set-up request has a body worth reading.
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))
    webhookRoute(scope, services)
    sandboxDriverRoutes(scope, services)
  })
}
