import { eq } from 'drizzle-orm'
import { onlyRow, type Tx } from '../../platform/db/database.ts'
import { stores } from './tables.ts'

export type StoreRow = typeof stores.$inferSelect

/** The store as it is now. Changes to its settings and to its catalogue take turns, and orders do not wait. */
export async function lockStore(tx: Tx, id: number): Promise<StoreRow> {
  return onlyRow(await tx.select().from(stores).where(eq(stores.id, id)).for('no key update'))
}
