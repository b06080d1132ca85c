import { eq } from 'drizzle-orm'
import type { Minor } from '../../../domain/money.ts'
import type { Totals } from '../../../domain/pricing/pricing.ts'
import type { Db } from '../../platform/db/database.ts'
import type { CreditNoteRow } from '../orders/credit-notes.ts'
import type { OrderRow } from '../orders/find-orders.ts'
import { creditNotes, orders } from '../orders/tables.ts'
import { type Day, during } from './day.ts'

/** One line of a day's books: an order that was placed, or a credit note, whose figures count against the day. */
export interface Entry extends Omit<Totals, 'pointsRedeemed'> {
  order: OrderRow
  note: CreditNoteRow | null
  at: Date
  /** A credit note's amount, without its service charge and added tax. */
  refunded: Minor
}

/** A credit note belongs to the day that it was given, so it never changes a day that has been reported. */
export async function entriesOn(db: Db, day: Day): Promise<Entry[]> {
  const placed = await db.select().from(orders).where(during(day, orders.createdAt)).orderBy(orders.id)
  const credited = await db
    .select({ order: orders, note: creditNotes })
    .from(creditNotes)
    .innerJoin(orders, eq(orders.id, creditNotes.orderId))
    .where(during(day, creditNotes.createdAt))
    .orderBy(creditNotes.id)
  return [
    ...placed.map((order) => ({ ...order, order, note: null, at: order.createdAt, refunded: 0 })),
    ...credited.map(({ order, note }) => creditEntry(order, note)),
  ].toSorted((one, other) => one.at.getTime() - other.at.getTime())
}

function creditEntry(order: OrderRow, note: CreditNoteRow): Entry {
  const { taxIncluded } = order
  return {
    order,
    note,
    at: note.createdAt,
    subtotal: 0,
    saleDiscount: 0,
    voucherDiscount: 0,
    pointsDiscount: 0,
    refunded: note.amount - note.serviceCharge - (taxIncluded ? 0 : note.tax),
    serviceCharge: 0 - note.serviceCharge,
    tax: 0 - note.tax,
    taxIncluded,
    shipping: 0,
    insurance: 0,
    fee: 0,
    rounding: 0,
    total: 0 - note.amount,
  }
}
