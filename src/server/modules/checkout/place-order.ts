import { placeOrder } from '../../../contract/shop/checkout.ts'
import { isCash } from '../../../domain/payments/settlement.ts'
import { type Database, type Db, onlyRow } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Api, Customer } from '../identity/index.ts'
import { toWireOrder, withDetails } from '../order-views/index.ts'
import { correctContact, findOrders, type Order, orderWithKey, requireOrderWithId } from '../orders/index.ts'
import { changeOrderPayment, openPayment, parsePayment } from '../payments/index.ts'
import { mayTakeOverUse } from '../promotions/index.ts'
import type { Services } from '../services.ts'
import { recallOutlet } from '../stores/index.ts'
import { agreeOrder } from './agree-order.ts'
import type { Measure } from './distances.ts'
import type { PlacingIntent } from './intent.ts'
import { parseOrder } from './parse.ts'
import { asRefusal, reserveAndRecord } from './reserve-and-record.ts'

export function placeOrderRoute(api: Api, services: Services, measure: Measure): void {
  const { db } = services

  api.shop(placeOrder, async (call) => {
    const { store, setup, caller, locale, login, body, view } = call
    const { customer } = login
    const replyWith = async (order: Order) => ({
      data: toWireOrder(onlyRow(await withDetails(db, [order])), 'owner', view),
    })

    // 1. Parse.
    const payment = parsePayment(services, call, body.payment)
    if (body.previousOrderId) {
      const orderId = body.previousOrderId
      await changeOrderPayment(services, { store, customer, orderId, payment })
      return replyWith(await requireOrderWithId(db, orderId))
    }
    const principal = { ...caller, customer, locale, setup }
    const intent = parseOrder(call, await recallOutlet(db, call), store.currency, payment)

    const place = async (): Promise<Order> => {
      const agreed = await agreeOrder(services, measure, principal, intent)
      return db.transact((tx) => reserveAndRecord(tx, services, principal, intent, agreed))
    }
    const order = await place().catch(async (error: unknown) => {
      // A retry always fails, at the latest on its unique key. It gets its order, whatever has changed since.
      const earlier = await findEarlierOrder(db, customer, intent)
      if (earlier) return withCorrectedContact(db, customer, earlier)
      throw await asRefusal(services, store, error, view)
    })
    if (isCash(order.paymentMethod)) return replyWith(order)
    await openPayment(services, order.id)
    return replyWith(await requireOrderWithId(db, order.id))
  })
}

/** A guest who saw no reply takes the order for unsent, and may have mended their name or number before this try. */
async function withCorrectedContact(db: Database, customer: Customer, order: Order): Promise<Order> {
  const isSame = order.customerName === customer.name && order.customerPhone === customer.phone
  if (isSame || customer.kind !== 'guest') return order
  await correctContact(db, customer.id, order.id, (tx, now) => mayTakeOverUse(tx, order, now))
  return requireOrderWithId(db, order.id)
}

/** The order that this key and cart made before, if they made one. */
async function findEarlierOrder(
  db: Db,
  customer: Customer,
  intent: PlacingIntent,
): Promise<Order | undefined> {
  const [earlier] = await findOrders(db, {
    where: orderWithKey(customer.id, intent.idempotencyKey),
    limit: 1,
  })
  if (!earlier || intent.fingerprints.includes(earlier.cartFingerprint)) return earlier
  throw new ApiError('IDEMPOTENCY_KEY_REUSED', undefined, { data: () => ({ order_id: earlier.id }) })
}
