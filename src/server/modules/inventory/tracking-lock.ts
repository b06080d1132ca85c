import type { Tx } from '../../platform/db/database.ts'

// A variant that is not tracked has no row to lock, so its first count and its orders take turns on this instead.
const OF_STORE = "hashtext('etalase.tracking'), $1::integer"

/** For an order, before it reads any stock. No tracking begins in its store until the transaction ends. */
export async function holdTracking(tx: Tx, { storeId }: { storeId: number }): Promise<void> {
  await tx.executePrepared(`select pg_advisory_xact_lock_shared(${OF_STORE})`, [storeId])
}

/** Waits for the store's orders that are being placed or moved. Take it before locking any stock or product. */
export async function lockTracking(tx: Tx, storeId: number): Promise<void> {
  await tx.executePrepared(`select pg_advisory_xact_lock(${OF_STORE})`, [storeId])
}
