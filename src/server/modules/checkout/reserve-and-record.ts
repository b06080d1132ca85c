import { isCash, ON_BILL } from '../../../domain/payments/settlement.ts'
import { inOneTrip, type Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { View } from '../../platform/http/view.ts'
import { type Customer, lockCustomer } from '../identity/index.ts'
import { announceNewOrder, drawIdentity, type Order, recordNewOrder } from '../orders/index.ts'
import {
  agreePrepayment,
  goesDirect,
  reserveUniqueAmount,
  startDirectPayment,
  startPayment,
} from '../payments/index.ts'
import { lockVoucher } from '../promotions/index.ts'
import {
  lockSource,
  readTraffic,
  screenLimits,
  screenNewOrder,
  screenRound,
  sourceOf,
} from '../screening/index.ts'
import { seatParty, takeSeat } from '../seating/index.ts'
import type { Services } from '../services.ts'
import { holdMode, type Store } from '../stores/index.ts'
import type { Agreed } from './agree-order.ts'
import { lockAndCheckStock } from './check-cart.ts'
import type { PlacingIntent, Principal } from './intent.ts'
import { priceCart, type Quote } from './price-cart.ts'
import { requireTakingOrders } from './require-open.ts'
import { reserveTime } from './times/require-time.ts'
import { totalChanged, toWireQuote } from './wire.ts'

/** Staff have spoken with the shopper, so the order is no stranger's. */
const VOUCHED_FOR = { byGuest: false, suspect: false }

export async function reserveAndRecord(
  tx: Tx,
  services: Services,
  principal: Principal<Customer>,
  intent: PlacingIntent,
  { choice, entries, ...arranged }: Agreed,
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
  const now = clock()
  requireTakingOrders(intent, now)
  const firstLocks = inOneTrip([
    holdMode(tx, store),
    // One customer's orders take turns, so that their caps and points hold.
    lockCustomer(tx, customer.id),
    customer.kind === 'guest' && lockSource(tx, source),
    voucherId && lockVoucher(tx, voucherId),
  ]).then(([, locked]) => {
    if (!locked) throw new ApiError('TOKEN_INVALID')
  })
  if (wanted?.kind === 'table') await firstLocks
  const seat = pass ? await takeSeat(tx, services, principal, { pass, outletId: outlet.id }) : null
  const { fulfilment, partyPromotions } =
    wanted && 'tableId' in wanted ? await seatParty(tx, outlet.id, wanted.tableId, now) : (seat ?? arranged)
  const [, lines, traffic, identity] = await inOneTrip([
    firstLocks,
    lockAndCheckStock(tx, outlet, entries),
    readTraffic(tx, candidate, now),
    drawIdentity(tx, store.id),
  ])
  const asker = { customerId: customer.id, source }
  const shares = await reserveTime(tx, { ...arranged, outlet, lines }, now, asker)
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
    ...(screening.byGuest && !seat && screenLimits(candidate, shares, traffic)),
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
  const order = await recordNewOrder(
    tx,
    { ...quote, identity, store, customer, fulfilment, takenBy, details },
    now,
  )

  // 5. Announce. Subscribers hold its stock and spend its points.
  await announceNewOrder(tx, services, { order, outlet, lines }, principal.setup)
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
