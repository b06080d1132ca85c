import { eq, sql } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { stores } from './tables.ts'

/** Call it before changing listings: its row lock makes two refreshes of one store take turns. */
export async function raiseCatalogVersion(tx: Tx, storeId: number): Promise<void> {
  await tx
    .update(stores)
    .set({ catalogVersion: sql`${stores.catalogVersion} + 1` })
    .where(eq(stores.id, storeId))
}
