import { placeOrder } from '../../../contract/shop/checkout.ts'
import type { Fulfilment } from '../../../domain/fulfilment/fulfilment.ts'
import { isCash, ON_BILL } from '../../../domain/payments/settlement.ts'
import { type Database, type Db, inOneTrip, onlyRow, type Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { View } from '../../platform/http/view.ts'
import { type Api, type Customer, lockCustomer } from '../identity/index.ts'
import { toWireOrder, withDetails } from '../order-views/index.ts'
import {
  announceNewOrder,
  correctContact,
  findOrders,
  type Order,
  orderWithKey,
  recordNewOrder,
  requireOrderWithId,
} from '../orders/index.ts'
import {
  agreePrepayment,
  changeOrderPayment,
  checkPaymentChoice,
  goesDirect,
  openPayment,
  parsePayment,
  type PaymentChoice,
  reserveUniqueAmount,
  startDirectPayment,
  startPayment,
} from '../payments/index.ts'
import { lockVoucher, mayTakeOverUse } from '../promotions/index.ts'
import {
  lockSource,
  readTraffic,
  screenClaims,
  screenNewOrder,
  screenRound,
  sourceOf,
} from '../screening/index.ts'
import { seatParty, takeSeat } from '../seating/index.ts'
import type { Services } from '../services.ts'
import { holdMode, requireOutlet, type Store } from '../stores/index.ts'
import { arrange, type Arrangements } from './arrangements.ts'
import { lockAndCheckStock, lookUpCart } from './check-cart.ts'
import type { Measure } from './distances.ts'
import type { PlacingIntent, Principal } from './intent.ts'
import { parseOrder } from './parse.ts'
import { priceCart, type Quote } from './price-cart.ts'
import { requireTakingOrders } from './require-open.ts'
import { reserveTime } from './times/require-time.ts'
import { totalChanged, toWireQuote } from './wire.ts'

/** Staff have spoken with the shopper, so the order is no stranger's. */
const VOUCHED_FOR = { byGuest: false, suspect: false }

export function placeOrderRoute(api: Api, services: Services, measure: Measure): void {
  const { db } = services

  api.shop(placeOrder, async (call) => {
    const { store, caller, locale, login, query, body, view } = call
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
    const principal = { ...caller, customer, locale }
    const intent = parseOrder(call, await requireOutlet(db, store.id, query.url_id), store.currency, payment)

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

/** What is settled before the transaction. */
interface Agreed extends Arrangements {
  fulfilment: Fulfilment
  choice: PaymentChoice
}

/** 2. Quote the delivery and the payment. Providers are slow, so no lock is held yet. */
export async function agreeOrder(
  services: Services,
  measure: Measure,
  principal: Principal,
  intent: PlacingIntent,
): Promise<Agreed> {
  const { store, customer } = principal
  const arranged = await arrange(services, measure, principal, intent)
  const { fulfilment } = arranged
  if (!fulfilment) throw new ApiError('SHIPPING_NOT_CHOSEN')
  const byStaff = intent.takenBy !== undefined
  const choice = await checkPaymentChoice(services, {
    ...intent,
    store,
    customer: customer ?? { kind: 'guest' },
    fulfilment: fulfilment.kind,
    byStaff,
  })
  if (!byStaff && fulfilment.kind !== 'table' && !customer?.phone) throw new ApiError('PHONE_REQUIRED')
  return { ...arranged, fulfilment, choice }
}

export async function reserveAndRecord(
  tx: Tx,
  services: Services,
  principal: Principal<Customer>,
  intent: PlacingIntent,
  { choice, ...arranged }: Agreed,
): Promise<Order> {
  const { jobs, clock, secret } = services
  const { store, customer, locale } = principal
  const { outlet, fulfilment: wanted, total, payLater, payment, takenBy } = intent
  const { voucherId } = arranged
  const pass = wanted && 'pass' in wanted ? wanted.pass : null
  // A whole room shares one network, so a round is counted by its table instead.
  const source = pass || takenBy ? null : sourceOf(secret, store.id, principal.address)
  const candidate = {
    customer,
    outletId: outlet.id,
    source,
    isCash: isCash(choice.method) || choice.method === ON_BILL,
    isDirect: goesDirect(choice),
    total,
    currency: store.currency,
  }

  // 3. Reserve, in the order of locks that docs/internals.md gives. The price is final only under them.
  const [, lockedCustomer, , , entries] = await inOneTrip([
    holdMode(tx, store),
    // One customer's orders take turns, so that their caps and points hold.
    lockCustomer(tx, customer.id),
    customer.kind === 'guest' && lockSource(tx, source),
    voucherId && lockVoucher(tx, voucherId),
    lookUpCart(tx, intent),
  ])
  if (!lockedCustomer) throw new ApiError('TOKEN_INVALID')
  const now = clock()
  requireTakingOrders(intent, now)
  const seat = pass ? await takeSeat(tx, services, principal, { pass, outletId: outlet.id }) : null
  const { fulfilment, partyPromotions } =
    wanted && 'tableId' in wanted ? await seatParty(tx, outlet.id, wanted.tableId, now) : (seat ?? arranged)
  const [lines, traffic] = await inOneTrip([
    lockAndCheckStock(tx, outlet, entries),
    readTraffic(tx, candidate, now),
  ])
  const claims = await reserveTime(tx, { ...arranged, outlet, lines }, now, {
    customerId: customer.id,
    source,
  })
  const occasion = { now, secret, isPlacing: true }
  const quote = await priceCart(tx, principal, intent, { ...arranged, partyPromotions }, lines, occasion)
  const price = quote.totals.total
  const uniqueAmount = goesDirect(choice)
    ? await reserveUniqueAmount(tx, store.id, choice, price - payLater)
    : 0
  if (price + uniqueAmount !== total) throw new TotalChanged(quote, uniqueAmount)
  const terms = agreePrepayment(quote.prepayment, { ...candidate, method: choice.method, payLater })
  const screening = takenBy
    ? VOUCHED_FOR
    : seat
      ? screenRound(candidate, lines, traffic, seat)
      : screenNewOrder(candidate, lines, traffic)

  // 4. Record.
  const details = {
    ...screening,
    ...terms,
    ...(screening.byGuest && !seat && screenClaims(candidate, claims, traffic)),
    placedFrom: source,
    paymentMethod: choice.method,
    cashTendered: total === 0 ? null : payment.tendered,
    locale,
    notes: intent.notes,
    whatsappTracking: intent.whatsappTracking,
    paper: intent.paper,
    idempotencyKey: intent.idempotencyKey,
    cartFingerprint: intent.fingerprints[0],
  }
  const order = await recordNewOrder(tx, { ...quote, store, customer, fulfilment, takenBy, details }, now)

  // 5. Announce. Subscribers hold its stock and spend its points.
  await announceNewOrder(tx, services, { order, outlet, lines })
  if (goesDirect(choice)) await startDirectPayment(tx, jobs, order, { ...choice, uniqueAmount }, now)
  else await startPayment(tx, jobs, order, choice, now)
  return order
}

class TotalChanged extends Error {
  readonly quote: Quote
  readonly uniqueAmount: number

  constructor(quote: Quote, uniqueAmount: number) {
    super('The total is not the one that the shopper saw')
    this.quote = quote
    this.uniqueAmount = uniqueAmount
  }
}

/** A changed total is told with its whole quote, which is worded only once the locks are gone. */
export async function asRefusal(
  services: Services,
  store: Store,
  error: unknown,
  view: View,
): Promise<unknown> {
  if (!(error instanceof TotalChanged)) return error
  return totalChanged(
    await toWireQuote(services, store, error.quote, view),
    error.uniqueAmount,
    store.currency,
  )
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
