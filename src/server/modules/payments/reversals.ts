import { eq } from 'drizzle-orm'
import type { Minor } from '../../../domain/money.ts'
import { creditFor, leftOf } from '../../../domain/pricing/credit.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { Tx } from '../../platform/db/database.ts'
import type { ListedRefund } from '../../providers/payments/gateway.ts'
import { lockCustomer } from '../identity/index.ts'
import { lockStockOf } from '../inventory/index.ts'
import {
  addCreditNote,
  announceOrder,
  confirmHeldStep,
  creditNotesOf,
  lockRoundsPaidBy,
  type Order,
  type OrderRow,
  orderWithId,
  recordOrderEvent,
  recordTakeBack,
  requireOrderWithId,
  roundsPaidBy,
} from '../orders/index.ts'
import { pointsToForgive, refundPoints } from '../promotions/index.ts'
import { publish, type Services } from '../services.ts'
import { openRefund } from './open-refund.ts'
import type { Payment, Refund } from './records.ts'
import { isAlive, isUndecided, recordOf, settleRefund } from './settle-refund.ts'
import { refunds, reversals } from './tables.ts'
import { RETURN_TEXTS } from './texts.ts'

declare module '../services.ts' {
  interface Events {
    /** A gateway has returned some of an order's money by itself, and staff must know. */
    moneyTakenBack: { orderId: number; at: number }
  }
}

/** Some of a payment that went back without this server's asking. */
interface TakenBack {
  order: OrderRow
  payment: Payment
  taken: ListedRefund
  now: number
}

/** Brings a payment's refunds into line with the gateway's list of all that has gone back. It is safe to repeat. */
export async function followReturns(
  services: Services,
  order: OrderRow,
  payment: Payment,
  listed: ListedRefund[],
): Promise<void> {
  const { db, clock } = services
  const ours = await db.select().from(refunds).where(eq(refunds.paymentId, payment.id))
  for (const refund of ours.filter(isUndecided)) {
    const record = recordOf(refund, listed)
    if (record) await settleRefund(services, refund, record)
  }
  for (const taken of listed.filter(isAlive)) {
    if (ours.some(({ reference }) => reference === taken.reference)) continue
    await db.transact(async (tx) => {
      // Points may be taken back, and a member is locked before their order.
      const sold = order.isBill ? await roundsPaidBy(tx, order.id) : [order]
      for (const id of sold.map(({ customerId }) => customerId).toSorted((a, b) => a - b))
        await lockCustomer(tx, id)
      const locked = await confirmHeldStep(tx, services, orderWithId(order.id))
      await recordReversal(tx, services, { order: locked, payment, taken, now: clock() }, listed)
    })
  }
}

async function recordReversal(
  tx: Tx,
  services: Services,
  event: TakenBack,
  listed: ListedRefund[],
): Promise<void> {
  const { order, payment, taken, now } = event
  const sold = order.isBill ? await lockRoundsPaidBy(tx, order.id) : [order]
  const ours = await tx.select().from(refunds).where(eq(refunds.paymentId, payment.id)).orderBy(refunds.id)
  const earlier = await tx.select().from(reversals).where(eq(reversals.paymentId, payment.id))
  const same = earlier.filter(({ gatewayId }) => gatewayId === taken.id)
  const amount = taken.amount - totalOf(same)
  if (same.length > 0 ? amount <= 0 : ours.some(({ gatewayId }) => gatewayId === taken.id)) return

  // A list that was read a moment ago may lack one that the gateway has taken since.
  const unsent = ours.filter(
    (refund) => !recordOf(refund, listed.filter(isAlive)) && (!refund.gatewayId || refund.gatewayOutcome),
  )
  // A refund that was left to staff is often made in the dashboard, before or after they mark it as sent.
  const meant = unsent.find(
    (refund) => refund.amount === amount && (refund.status !== 'refunded' || taken.cause === 'refund'),
  )
  if (meant) await cover(tx, services, event, [meant])
  // All of it was on its way back anyway, as when this server voids a card.
  if (meant?.status === 'processing' && amount === payment.amount) return announceOrder(tx, order.id)

  const { id: gatewayId, cause } = taken
  const row = { orderId: order.id, paymentId: payment.id, gatewayId, cause, amount, createdAt: new Date(now) }
  await tx.insert(reversals).values(row)
  await recordTakeBack(tx, order, now)
  services.log.warn({ orderId: order.id, cause, amount }, 'a gateway took money back')
  if (!meant) {
    const kept = payment.amount - totalOf(ours)
    const owed = unsent.filter(({ status }) => status !== 'refunded')
    if (amount > kept) await offset(tx, services, event, owed, amount - kept)
    if (amount > 0 && kept > 0) await creditInTurn(tx, services, event, sold, Math.min(amount, kept))
    // The table of states refuses this once the goods have left.
    if (kept > 0 && amount >= kept) {
      if (order.isBill) await lockStockOf(tx, sold)
      for (const { id } of sold)
        await recordOrderEvent(tx, services, orderWithId(id), { event: 'reverse', actor: 'system', at: now })
    }
  }
  await publish(tx, services, 'moneyTakenBack', { orderId: order.id, at: now })
  await announceOrder(tx, order.id)
}

/** `sold` is the order that the payment was for, or the rounds of its bill. */
async function creditInTurn(
  tx: Tx,
  services: Services,
  event: TakenBack,
  sold: OrderRow[],
  amount: Minor,
): Promise<void> {
  let left = amount
  for (const { id } of sold.filter(({ state }) => state !== 'cancelled')) {
    const order = await requireOrderWithId(tx, id)
    const part = Math.min(left, leftOf(order, await creditNotesOf(tx, [id])).amount)
    if (part > 0) await credit(tx, services, event, order, part)
    left -= part
  }
}

/** Takes it off the order as a refund by amount would, so that tax, points and reports follow. */
async function credit(
  tx: Tx,
  services: Services,
  event: TakenBack,
  order: Order,
  amount: Minor,
): Promise<void> {
  const { payment, taken, now } = event
  const figures = creditFor(order, await creditNotesOf(tx, [order.id]), { by: 'amount', amount })
  if (typeof figures === 'string') throw new Error(`Order ${order.id} cannot be credited: ${figures}`)
  const note = await addCreditNote(tx, {
    ...figures,
    orderId: order.id,
    pointsForgiven: await pointsToForgive(tx, order, figures),
    reason: RETURN_TEXTS[taken.cause][order.locale],
    createdAt: new Date(now),
  })
  await publish(tx, services, 'orderRevalued', { orderId: order.id, at: now })
  await refundPoints(tx, order, note)
  await announceOrder(tx, order.id)
  const owed = { order, payment, amount, creditNoteId: note.id, begun: asBegun(taken) }
  await openRefund(tx, services.jobs, { ...owed, reason: 'taken_back' }, now)
}

/** What the shopper now has beyond the order's worth pays what they were owed. Staff decide if it does not fit. */
async function offset(
  tx: Tx,
  services: Services,
  event: TakenBack,
  owed: Refund[],
  excess: Minor,
): Promise<void> {
  if (excess >= totalOf(owed)) return cover(tx, services, event, owed)
  for (const { id, account } of owed) {
    await tx
      .update(refunds)
      .set({
        status: account ? 'due' : 'needs_account',
        gatewayOutcome: 'unknown',
        updatedAt: new Date(event.now),
      })
      .where(eq(refunds.id, id))
  }
}

async function cover(
  tx: Tx,
  { jobs }: Services,
  { taken, now }: TakenBack,
  covered: Refund[],
): Promise<void> {
  const begun = asBegun(taken)
  for (const { id, status } of covered) {
    const changes =
      status === 'refunded'
        ? { gatewayId: taken.id }
        : { ...begun, gatewayOutcome: null, account: null, updatedAt: new Date(now) }
    await tx.update(refunds).set(changes).where(eq(refunds.id, id))
    const isWithStaff = status === 'due' || status === 'needs_account'
    if (isWithStaff && begun.status === 'processing')
      await jobs.enqueue(tx, 'send-refund', { refundId: id }, now)
  }
}

function asBegun({ id, state }: ListedRefund): Pick<Refund, 'gatewayId' | 'status'> {
  return { gatewayId: id, status: state === 'pending' ? 'processing' : 'refunded' }
}

function totalOf(rows: { amount: Minor }[]): Minor {
  return sumBy(rows, ({ amount }) => amount)
}
