import { and, asc, eq, inArray, isNull, ne, type SQL } from 'drizzle-orm'
import type { Locale } from '../../../domain/locale.ts'
import type { RoundShare } from '../../../domain/payments/bill.ts'
import type { PaymentMethod } from '../../../domain/payments/payment.ts'
import { ON_BILL } from '../../../domain/payments/settlement.ts'
import { sumBy } from '../../../domain/sum.ts'
import { type Db, onlyRow, type Tx } from '../../platform/db/database.ts'
import { randomToken } from '../../platform/secrets/tokens.ts'
import { publish, type Services } from '../services.ts'
import { announceOrder } from './announce.ts'
import { COMPLETE_AFTER } from './deadlines.ts'
import { findOrders, type Order, type OrderRow } from './find-orders.ts'
import { drawIdentity } from './order-number.ts'
import { isHandedOver } from './states.ts'
import { fulfilmentColumns, fulfilmentOf } from './stored-fulfilment.ts'
import { orderLines, orderLogs, orders } from './tables.ts'

const ROUND_NAME = { en: 'Order', id: 'Pesanan' }
const MAX_SUMMARY_LENGTH = 120

/** The rounds that a party ordered on its bill, paid or not, oldest first. */
export async function billedRounds(db: Db, sittingId: number): Promise<Order[]> {
  const theirs = and(eq(orders.sittingId, sittingId), eq(orders.isBill, false), ne(orders.state, 'cancelled'))
  const rounds = await findOrders(db, {
    where: theirs,
    orderBy: [asc(orders.id)],
    limit: await db.$count(orders, theirs),
  })
  return rounds.filter(isBilled)
}

export function isBilled({ paymentMethod, billId }: OrderRow): boolean {
  return paymentMethod === ON_BILL || billId !== null
}

/** The bill that is being paid. A sitting has at most one. */
export function openBillOf(sittingId: number): SQL | undefined {
  return and(
    eq(orders.sittingId, sittingId),
    eq(orders.isBill, true),
    eq(orders.state, 'waiting_for_payment'),
  )
}

export function countBills(db: Db, sittingId: number): Promise<number> {
  return db.$count(orders, and(eq(orders.sittingId, sittingId), eq(orders.isBill, true)))
}

export function roundsPaidBy(db: Db, billId: number): Promise<OrderRow[]> {
  return db.select().from(orders).where(eq(orders.billId, billId))
}

/** A bill is locked before its rounds, and they in the order of their ids. */
export function lockRoundsPaidBy(tx: Tx, billId: number): Promise<OrderRow[]> {
  return lockAll(tx, eq(orders.billId, billId))
}

/** Those of the bill's rounds that still have to be paid. */
export function lockRoundsOwedOn(tx: Tx, billId: number): Promise<OrderRow[]> {
  const listed = tx.select({ id: orderLines.itemId }).from(orderLines).where(eq(orderLines.orderId, billId))
  return lockAll(tx, and(inArray(orders.id, listed), isNull(orders.paidAt), ne(orders.state, 'cancelled')))
}

function lockAll(tx: Tx, which: SQL | undefined): Promise<OrderRow[]> {
  return tx.select().from(orders).where(which).orderBy(orders.id).for('no key update')
}

interface NewBill {
  rounds: [Order, ...Order[]]
  /** Whose it is. They follow its payment, and any refund. */
  payer: { id: number; name: string; phone: string }
  method: PaymentMethod
  locale: Locale
  /** The phone that makes it, or else who does so at the till. */
  dinerId?: number
  staff?: { id: number; name: string }
}

/** An order of its own, with a line for each round, so that it is paid, claimed and refunded as any order is. */
export async function recordBill(
  tx: Tx,
  { rounds, payer, method, locale, dinerId, staff }: NewBill,
  now: number,
): Promise<OrderRow> {
  const [first] = rounds
  const at = new Date(now)
  const total = sumBy(rounds, (round) => round.total)
  const state = 'waiting_for_payment'
  const row: Omit<typeof orders.$inferInsert, 'number'> = {
    ...fulfilmentColumns(fulfilmentOf(first)),
    isBill: true,
    dinerId: dinerId ?? null,
    storeId: first.storeId,
    outletId: first.outletId,
    currency: first.currency,
    customerId: payer.id,
    customerName: payer.name,
    customerPhone: payer.phone,
    trackingToken: randomToken(),
    idempotencyKey: randomToken(),
    cartFingerprint: '',
    state,
    paymentMethod: method,
    locale,
    notes: '',
    subtotal: total,
    serviceCharge: 0,
    tax: 0,
    taxIncluded: false,
    rounding: 0,
    total,
    readyAt: at,
    createdAt: at,
    movedAt: at,
  }
  const identity = await drawIdentity(tx, row.storeId)
  const bill = onlyRow(
    await tx
      .insert(orders)
      .values({ ...row, ...identity })
      .returning(),
  )
  const orderId = bill.id
  await tx
    .insert(orderLines)
    .values(rounds.map((round, position) => ({ ...lineFor(round, locale), orderId, position })))
  const by = { actor: staff ? 'staff' : 'shopper', staffId: staff?.id, staffName: staff?.name } as const
  await tx.insert(orderLogs).values({ ...by, orderId, event: 'place', state, at })
  await announceOrder(tx, orderId)
  return bill
}

function lineFor(round: Order, locale: Locale): Omit<typeof orderLines.$inferInsert, 'orderId' | 'position'> {
  const summary = Array.from(round.lines.map(({ quantity, name }) => `${quantity}× ${name}`).join(', '))
  return {
    kind: 'round',
    itemId: round.id,
    name: `${ROUND_NAME[locale]} ${round.number}`,
    variantName:
      summary.slice(0, MAX_SUMMARY_LENGTH).join('') + (summary.length > MAX_SUMMARY_LENGTH ? '…' : ''),
    quantity: 1,
    unitPrice: round.total,
    weightGrams: 0,
    note: '',
    addons: [],
    parts: [],
    taxable: false,
    serviceCharged: false,
  }
}

/** The round must be locked. A step that staff are holding on it stays, and may still be undone. */
export async function markPaidByBill(
  tx: Tx,
  services: Services,
  round: OrderRow,
  bill: OrderRow,
  share: RoundShare,
  now: number,
): Promise<void> {
  const total = round.total + share.uniqueAmount - share.waived
  await markSettled(
    tx,
    services,
    round,
    { ...share, total, billId: bill.id, paymentMethod: bill.paymentMethod },
    now,
  )
  const log = { orderId: round.id, state: round.state, at: new Date(now) }
  await tx.insert(orderLogs).values({ ...log, event: 'bill_paid', actor: 'system' })
}

/** All of its total is let go, and it earns no points. The round must be locked. */
export function markWrittenOff(tx: Tx, services: Services, round: OrderRow, now: number): Promise<void> {
  return markSettled(tx, services, round, { waived: round.total, total: 0, pointsExpected: 0 }, now)
}

async function markSettled(
  tx: Tx,
  services: Services,
  { id: orderId, state, movedAt }: OrderRow,
  changes: Partial<OrderRow>,
  now: number,
): Promise<void> {
  await tx
    .update(orders)
    .set({ ...changes, paidAt: new Date(now) })
    .where(eq(orders.id, orderId))
  await publish(tx, services, 'orderRevalued', { orderId, at: now })
  // The timer that found it served and unpaid has given up.
  if (isHandedOver(state))
    await services.jobs.enqueue(tx, 'complete-order', { orderId }, movedAt.getTime() + COMPLETE_AFTER)
  await announceOrder(tx, orderId)
}
