import { eq } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import type { WirePayment } from '../../../contract/shop/payments.ts'
import type { Tx } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { JobQueue } from '../../platform/jobs/job-queue.ts'
import { lockOrder, type OrderRow } from '../orders/find-orders.ts'
import { recordOrderEvent } from '../orders/record-event.ts'
import { ownOrder } from '../orders/selectors.ts'
import { orders } from '../orders/tables.ts'
import { screenChangeToCash } from '../screening/screen-order.ts'
import type { Services } from '../services.ts'
import { outlets } from '../stores/outlets/tables.ts'
import type { Store } from '../stores/stores.ts'
import { openPayment, startPayment } from './attempts.ts'
import { checkPaymentChoice, type OnlineChoice } from './choice.ts'
import { failAttempts } from './fail-attempts.ts'
import { type Attempt, findAttempt, isOpen } from './records.ts'
import { checkAttempt } from './settle.ts'
import { paymentAttempts } from './tables.ts'

/** Each one costs a call to the gateway, and may ring the phone of somebody else's wallet. */
const MAX_ATTEMPTS = 10
/** A shopper who met the gateway's rate limit was told to try again, and does not lose an attempt by it. */
const MAX_ATTEMPTS_WITH_BUSY = 30

interface Change {
  store: Store
  customer: { id: number; kind: 'guest' | 'member' }
  orderId: number
  payment: WirePayment
  request: FastifyRequest
}

/** Asking again for the way of paying that an order already has changes nothing, so it is safe to repeat. */
export async function changeOrderPayment(services: Services, change: Change): Promise<void> {
  const { db, jobs, clock } = services
  const { orderId } = change
  const theirs = ownOrder(change, orderId)
  const [found] = await db
    .select({ outlet: outlets, fulfilment: orders.fulfilment, total: orders.total })
    .from(orders)
    .innerJoin(outlets, eq(outlets.id, orders.outletId))
    .where(theirs)
  if (!found) throw new ApiError('ORDER_NOT_FOUND')
  const choice = await checkPaymentChoice(services, { ...change, ...found })

  // Somebody who has just paid, and whose callback is slow, must not be asked to pay again.
  const current = await findAttempt(db, eq(paymentAttempts.orderId, orderId))
  if (current && isOpen(current.attempt)) await checkAttempt(services, current, 'decisive')

  await db.transact(async (tx) => {
    const order = await lockOrder(tx, theirs)
    const now = clock()
    if (choice.method === 'CD' && order.paymentMethod === 'CD' && order.state !== 'cancelled') return
    if (order.state !== 'waiting_for_payment' || now >= (order.paymentDeadline?.getTime() ?? Infinity))
      throw new ApiError('ORDER_NOT_PAYABLE')
    if (choice.method !== 'CD') return chooseOnline(tx, jobs, order, choice, now)
    await screenChangeToCash(tx, order, change.customer, now)
    await recordOrderEvent(tx, services, theirs, { event: 'change_to_cash', actor: 'shopper', at: now })
  })
  await openPayment(services, orderId)
}

async function chooseOnline(
  tx: Tx,
  jobs: JobQueue,
  order: OrderRow,
  choice: OnlineChoice,
  now: number,
): Promise<void> {
  const ofOrder = eq(paymentAttempts.orderId, order.id)
  const attempts = await tx.select().from(paymentAttempts).where(ofOrder)
  const kept = attempts.find((attempt) => isStillGoodFor(choice, attempt, now))
  if (kept) {
    const redirectUrl = choice.redirectUrl ?? kept.redirectUrl
    await tx.update(paymentAttempts).set({ redirectUrl }).where(eq(paymentAttempts.id, kept.id))
    return
  }
  const counted = attempts.filter(({ failure }) => failure !== 'gateway_busy')
  if (counted.length >= MAX_ATTEMPTS || attempts.length >= MAX_ATTEMPTS_WITH_BUSY) {
    throw new ApiError('PAYMENT_NOT_AVAILABLE', {
      en: 'This order has had too many payment attempts. Please cancel it and order again.',
      id: 'Pembayaran pesanan ini sudah terlalu sering dicoba. Silakan batalkan, lalu pesan lagi.',
    })
  }
  await failAttempts(tx, jobs, ofOrder, 'voided', now)
  await startPayment(tx, jobs, order, choice, now)
}

function isStillGoodFor({ method, bank, phone }: OnlineChoice, attempt: Attempt, now: number): boolean {
  const isSame = attempt.method === method && attempt.bank === bank && attempt.phone === phone
  return isSame && isOpen(attempt) && now < attempt.expiresAt.getTime()
}
