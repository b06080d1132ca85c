import { inArray } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import { type CreditNoteRow, creditNotesOf } from '../orders/index.ts'
import { type Attempt, isOpen, type Refund, type Reversal } from './records.ts'
import { paymentAttempts, refunds, reversals } from './tables.ts'

export interface OrderPayments {
  /** The one that paid, else the newest. */
  attempt: Attempt | null
  /** These are oldest first. */
  refunds: Refund[]
  creditNotes: CreditNoteRow[]
  reversals: Reversal[]
}

export async function loadPayments(db: Db, orderIds: number[]): Promise<(orderId: number) => OrderPayments> {
  if (orderIds.length === 0) return () => ({ attempt: null, refunds: [], creditNotes: [], reversals: [] })
  const attempts = await db
    .select()
    .from(paymentAttempts)
    .where(inArray(paymentAttempts.orderId, orderIds))
    .orderBy(paymentAttempts.id)
  const owed = await db.select().from(refunds).where(inArray(refunds.orderId, orderIds)).orderBy(refunds.id)
  const notes = await creditNotesOf(db, orderIds)
  const takenBack = attempts.some((attempt) => !isOpen(attempt))
    ? await db.select().from(reversals).where(inArray(reversals.orderId, orderIds)).orderBy(reversals.id)
    : []
  const notesByOrder = groupBy(notes, (note) => note.orderId)
  const attemptsByOrder = groupBy(attempts, (attempt) => attempt.orderId)
  const refundsByOrder = groupBy(owed, (refund) => refund.orderId)
  return (orderId) => {
    const tried = attemptsByOrder.get(orderId) ?? []
    return {
      attempt: tried.find(({ status }) => status === 'paid') ?? tried.at(-1) ?? null,
      refunds: refundsByOrder.get(orderId) ?? [],
      creditNotes: notesByOrder.get(orderId) ?? [],
      reversals: takenBack.filter((reversal) => reversal.orderId === orderId),
    }
  }
}
