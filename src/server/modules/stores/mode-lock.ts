import { eq, sql } from 'drizzle-orm'
import { type Db, inOneTrip, onlyRow, type Tx } from '../../platform/db/database.ts'
import { prepared, type Slots } from '../../platform/db/prepared.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import type { Store } from './stores.ts'
import { stores } from './tables.ts'

/** With a store's id, it names an advisory lock. Locking the store's row this hard would stop every foreign key to it. */
const MODE_LOCK = 1

/**
 * Before any other lock, for whatever makes an order, or locks a customer and then their orders: going live takes
 * those the other way round. A test store stays one until the transaction ends, or the call is refused.
 */
export async function holdMode(tx: Tx, store: Pick<Store, 'id' | 'mode'>): Promise<void> {
  if (store.mode === 'live') return
  await inOneTrip([
    tx.executePrepared('select pg_advisory_xact_lock_shared($1, $2)', [MODE_LOCK, store.id]),
    requireStillTest(tx, store),
  ])
}

const modesOf = prepared((db, { id }: Slots<{ id: number }>) =>
  db.select({ mode: stores.mode }).from(stores).where(eq(stores.id, id)),
)

export async function requireStillTest(db: Db, store: Pick<Store, 'id'>): Promise<void> {
  const { mode } = onlyRow(await modesOf(db, store))
  // Going live ended the test logins.
  if (mode === 'live') throw new ApiError('TOKEN_INVALID')
}

/** Waits for the test orders that are being saved, and keeps others out until the transaction ends. */
export async function lockMode(tx: Tx, storeId: number): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${MODE_LOCK}, ${storeId})`)
}
