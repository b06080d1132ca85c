import { and, eq, or, sql, type SQL } from 'drizzle-orm'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { prepared, type Slots } from '../../../platform/db/prepared.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Setup } from '../../../platform/setup-cache/setup-cache.ts'
import { outlets } from './tables.ts'

export type Outlet = typeof outlets.$inferSelect
export type OutletName = Pick<Outlet, 'id' | 'urlId' | 'name'>

/** A retired outlet is gone from the shop, but the console still reaches its orders and menu. */
interface Reach {
  retiredToo?: boolean
}

const outletsCalled = prepared(
  (db, { storeId, urlId, id }: Slots<{ storeId: number; urlId: string; id: number | null }>) =>
    db
      .select()
      .from(outlets)
      .where(and(eq(outlets.storeId, storeId), or(eq(outlets.urlId, urlId), eq(outlets.id, id)))),
)

/** By `url_id`, or failing that by number. */
export async function requireOutlet(db: Db, storeId: number, name: string, reach?: Reach): Promise<Outlet> {
  const id = /^\d{1,9}$/.test(name) ? Number(name) : null
  const called = await outletsCalled(db, { storeId, urlId: name, id })
  const reached = called.filter(({ retired }) => reach?.retiredToo || !retired)
  const outlet = reached.find(({ urlId }) => urlId === name) ?? reached[0]
  if (!outlet) throw outletNotFound(name)
  return outlet
}

/** The outlet that a shopper's call names. */
export function recallOutlet(
  db: Db,
  { setup, store, query }: { setup: Setup; store: { id: number }; query: { url_id: string } },
): Promise<Outlet> {
  return setup.recall(`outlet ${store.id} ${query.url_id}`, () => requireOutlet(db, store.id, query.url_id))
}

/** For an id that a foreign key vouches for. */
export async function outletWithId(db: Db, id: number): Promise<Outlet> {
  return onlyRow(await db.select().from(outlets).where(eq(outlets.id, id)))
}

/** A subquery, with the retired ones too. */
export function outletIdsOfStore(storeId: number): SQL {
  return sql`(select id from ${outlets} where ${eq(outlets.storeId, storeId)})`
}

export function outletAmong<Some extends { id: number }>(some: Some[], id: number): Some {
  const outlet = some.find((each) => each.id === id)
  if (!outlet) throw outletNotFound(id)
  return outlet
}

export async function lockOutlet(
  tx: Tx,
  storeId: number,
  id: number,
  strength: 'no key update' | 'update' = 'no key update',
): Promise<Outlet> {
  const isIt = and(eq(outlets.storeId, storeId), eq(outlets.id, id))
  return outletAmong(await tx.select().from(outlets).where(isIt).for(strength), id)
}

function outletNotFound(name: string | number): ApiError {
  return new ApiError('OUTLET_NOT_FOUND', {
    en: `This store has no outlet "${name}".`,
    id: `Outlet "${name}" tidak ditemukan di toko ini.`,
  })
}

/** The retired ones too. */
export function outletsOf(db: Db, storeId: number): Promise<Outlet[]> {
  return db.select().from(outlets).where(eq(outlets.storeId, storeId)).orderBy(outlets.position)
}

export function outletNames(db: Db, storeId: number, { retiredToo }: Reach = {}): Promise<OutletName[]> {
  return db
    .select({ id: outlets.id, urlId: outlets.urlId, name: outlets.name })
    .from(outlets)
    .where(and(eq(outlets.storeId, storeId), retiredToo ? undefined : eq(outlets.retired, false)))
    .orderBy(outlets.position)
}

export async function addOutlet(tx: Tx, outlet: typeof outlets.$inferInsert): Promise<Outlet> {
  return onlyRow(await tx.insert(outlets).values(outlet).returning())
}

/** Call `lockOutlet` first if the new values depend on the old. */
export async function changeOutlet(
  tx: Tx,
  id: number,
  changes: Partial<Omit<Outlet, 'id' | 'storeId'>>,
): Promise<Outlet> {
  return onlyRow(await tx.update(outlets).set(changes).where(eq(outlets.id, id)).returning())
}

export async function removeOutlet(tx: Tx, id: number): Promise<void> {
  await tx.delete(outlets).where(eq(outlets.id, id))
}
