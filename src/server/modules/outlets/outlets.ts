import { and, eq, type SQL } from 'drizzle-orm'
import type { Db, Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { outlets } from './tables.ts'

export type Outlet = typeof outlets.$inferSelect
export type OutletName = Pick<Outlet, 'id' | 'urlId' | 'name'>

/** A retired outlet is gone from the shop, but the console still reaches its orders and menu. */
interface Reach {
  retiredToo?: boolean
}

function ofStore(storeId: number, { retiredToo }: Reach = {}): SQL | undefined {
  return and(eq(outlets.storeId, storeId), retiredToo ? undefined : eq(outlets.retired, false))
}

/** By `url_id`, or failing that by number. */
export async function requireOutlet(db: Db, storeId: number, name: string, reach?: Reach): Promise<Outlet> {
  const inStore = ofStore(storeId, reach)
  let [outlet] = await db
    .select()
    .from(outlets)
    .where(and(inStore, eq(outlets.urlId, name)))
  if (!outlet && /^\d{1,9}$/.test(name)) {
    ;[outlet] = await db
      .select()
      .from(outlets)
      .where(and(inStore, eq(outlets.id, Number(name))))
  }
  if (outlet) return outlet
  throw outletNotFound(name)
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

export function outletNames(db: Db, storeId: number, reach?: Reach): Promise<OutletName[]> {
  return db
    .select({ id: outlets.id, urlId: outlets.urlId, name: outlets.name })
    .from(outlets)
    .where(ofStore(storeId, reach))
    .orderBy(outlets.position)
}
