import { and, eq } from 'drizzle-orm'
import type { Db } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { outlets } from './tables.ts'

export type Outlet = typeof outlets.$inferSelect
export type OutletName = Pick<Outlet, 'id' | 'urlId' | 'name'>

/** By `url_id`, or failing that by number. */
export async function requireOutlet(db: Db, storeId: number, name: string): Promise<Outlet> {
  const inStore = eq(outlets.storeId, storeId)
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
  throw new ApiError('OUTLET_NOT_FOUND', {
    en: `This store has no outlet "${name}".`,
    id: `Outlet "${name}" tidak ditemukan di toko ini.`,
  })
}

export function outletsOf(db: Db, storeId: number): Promise<Outlet[]> {
  return db.select().from(outlets).where(eq(outlets.storeId, storeId)).orderBy(outlets.position)
}

export function outletNames(db: Db, storeId: number): Promise<OutletName[]> {
  return db
    .select({ id: outlets.id, urlId: outlets.urlId, name: outlets.name })
    .from(outlets)
    .where(eq(outlets.storeId, storeId))
    .orderBy(outlets.position)
}
