import { and, eq, inArray, sql } from 'drizzle-orm'
import { type Db, onlyRow, type Tx } from '../../platform/db/database.ts'
import { creditNotes, orderLines, orders } from './tables.ts'

export type CreditNoteRow = typeof creditNotes.$inferSelect

/** Oldest first. */
export function creditNotesOf(db: Db, orderIds: number[]): Promise<CreditNoteRow[]> {
  return db.select().from(creditNotes).where(inArray(creditNotes.orderId, orderIds)).orderBy(creditNotes.id)
}

/** Also counts the note's units as refunded on the order's lines. The order must be locked. */
export async function addCreditNote(tx: Tx, row: Omit<CreditNoteRow, 'id'>): Promise<CreditNoteRow> {
  const note = onlyRow(await tx.insert(creditNotes).values(row).returning())
  for (const { position, quantity } of note.lines) {
    await tx
      .update(orderLines)
      .set({ refundedQuantity: sql`${orderLines.refundedQuantity} + ${quantity}` })
      .where(and(eq(orderLines.orderId, note.orderId), eq(orderLines.position, position)))
  }
  return note
}

/** Staff may have written something personal as a reason. Call it while the orders are still the customer's. */
export async function forgetCreditReasons(tx: Tx, customerId: number): Promise<void> {
  const theirOrders = tx.select({ id: orders.id }).from(orders).where(eq(orders.customerId, customerId))
  await tx.update(creditNotes).set({ reason: '' }).where(inArray(creditNotes.orderId, theirOrders))
}
