import type { Tx } from '../../platform/db/database.ts'
import { lockStore } from '../stores/index.ts'

/** Makes changes to one store's catalogue take turns. Orders do not wait for it. */
export async function lockCatalog(tx: Tx, storeId: number): Promise<void> {
  await lockStore(tx, storeId)
}
