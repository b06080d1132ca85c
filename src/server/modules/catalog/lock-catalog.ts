import { eq } from 'drizzle-orm'
import type { Tx } from '../../db/database.ts'
import { stores } from '../stores/tables.ts'

/** Makes changes to one store's catalogue take turns. Orders do not wait for it. */
export async function lockCatalog(tx: Tx, storeId: number): Promise<void> {
  await tx.select({ id: stores.id }).from(stores).where(eq(stores.id, storeId)).for('no key update')
}
