import type { FastifyRequest } from 'fastify'
import { billedKilometres } from '../../../domain/fulfilment/delivery.ts'
import { toMinor } from '../../../domain/money.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { View } from '../../platform/http/view.ts'
import type { Services } from '../services.ts'
import { type Customer, lockCustomer } from '../identity/customers/customers.ts'
import { createOrder } from '../orders/create-order.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { startPayment } from '../payments/attempts.ts'
import { checkPaymentChoice } from '../payments/choice.ts'
import { holdMode } from '../stores/mode-lock.ts'
import { lockSource, screenNewOrder } from '../orders/unpaid/screen-order.ts'
import { sourceOf } from '../orders/unpaid/source.ts'
import { lockVoucher } from '../promotions/vouchers/apply-voucher.ts'
import { arrange, type Arrangements, type CartQuery, fulfilmentOf } from './arrangements.ts'
import { checkCartAndLockStock } from './check-cart.ts'
import type { Measure } from './distances.ts'
import { findEarlierOrder, fingerprintOf, type OrderRequest } from './earlier-order.ts'
import { priceCart, type PricedCart } from './price-cart.ts'
import { requirePickUpTime, requireTakingOrders } from './require-open.ts'
import { toWireQuote } from './wire.ts'

interface Placing extends CartQuery {
  customer: Customer
  cart: OrderRequest
  idempotencyKey: string
  request: FastifyRequest
  view: View
}

/** Returns the order's id: a new one, or the one that this key and cart made before. */
export async function placeOrderOnce(
  services: Services,
  measure: Measure,
  placing: Placing,
): Promise<number> {
  const { db, jobs, clock, secret } = services
  const { store, outlet, customer, cart, idempotencyKey, request } = placing
  const key = { customerId: customer.id, idempotencyKey, cartFingerprint: fingerprintOf(outlet.id, cart) }
  // Before any other check: an order that exists is returned, whatever has changed since.
  const earlier = await findEarlierOrder(db, key)
  if (earlier) return earlier

  const fulfilment = fulfilmentOf(cart)
  if (!fulfilment) throw new ApiError('SHIPPING_NOT_CHOSEN')
  const total = toMinor(cart.total, store.currency)
  const arranged = await arrange(services, measure, placing, 'order')
  const { payment } = cart
  const choice = await checkPaymentChoice(services, {
    store,
    outlet,
    customer,
    fulfilment,
    total,
    payment,
    request,
  })
  const placedFrom = sourceOf(secret, store.id, placing.ip)

  const outcome = await db.transact(async (tx): Promise<number | PricedCart> => {
    await holdMode(tx, store)
    // One customer's orders take turns, so a repeat finds the first, and their caps and points hold.
    if (!(await lockCustomer(tx, customer.id))) throw new ApiError('TOKEN_INVALID')
    const quicker = await findEarlierOrder(tx, key)
    if (quicker) return quicker

    const now = clock()
    const scheduledFor = fulfilment === 'pick_up' && cart.pickup_at ? new Date(cart.pickup_at) : null
    requireTakingOrders(outlet, now, cart.when_closed === 1 || scheduledFor !== null)
    if (scheduledFor) requirePickUpTime(outlet, now, scheduledFor)
    if (customer.kind === 'guest') await lockSource(tx, placedFrom)
    if (arranged.voucherId) await lockVoucher(tx, arranged.voucherId)
    const lines = await checkCartAndLockStock(tx, outlet, cart.items)
    const priced = await priceCart(tx, placing, arranged, lines, now)
    if (priced.totals.total !== total) return priced

    const terms = { isCash: choice.method === 'CD', total, currency: store.currency }
    const candidate = { ...terms, customer, outletId: outlet.id, source: placedFrom }
    const details = {
      ...key,
      ...(await screenNewOrder(tx, candidate, lines, now)),
      placedFrom,
      fulfilment,
      scheduledFor,
      destination: arranged.destination,
      radius: radiusOf(placing, arranged),
      courier: arranged.rate?.courier,
      paymentMethod: choice.method,
      notes: cart.notes ?? '',
      whatsappTracking: cart.whatsapp_tracking === 1,
      currency: store.currency,
      voucherId: priced.voucher?.id,
      voucherCode: priced.voucher?.code,
    }
    const order = await createOrder(tx, services, { ...priced, outlet, customer, details }, now)
    if (order.state === 'waiting_for_payment') await startPayment(tx, jobs, order, choice, now)
    return order.id
  })
  if (typeof outcome === 'number') return outcome

  const quote = await toWireQuote(services, placing, arranged, outcome, placing.view)
  throw new ApiError(
    'TOTAL_CHANGED',
    {
      en: `The total is now ${quote.ftotal}. Please check it and order again.`,
      id: `Total belanja berubah menjadi ${quote.ftotal}. Silakan cek, lalu pesan lagi.`,
    },
    { data: () => ({ total: quote.total, quote }) },
  )
}

function radiusOf({ outlet }: CartQuery, { fulfilment, distance }: Arrangements): OrderRow['radius'] {
  if (fulfilment !== 'store' || !distance || !outlet.delivery) return null
  const { freeRadiusKm } = outlet.delivery
  const kilometres = billedKilometres(distance.metres)
  return {
    kilometres,
    outside: distance.metres > freeRadiusKm * 1000 ? Math.max(0, kilometres - freeRadiusKm) : 0,
  }
}
