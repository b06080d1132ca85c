import { count, eq } from 'drizzle-orm'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { products } from '../tables.ts'

type Label = typeof products.groupId | typeof products.brandId

export async function productCounts(db: Db, storeId: number, by: Label): Promise<Map<number | null, number>> {
  const rows = await db
    .select({ id: by, count: count() })
    .from(products)
    .where(eq(products.storeId, storeId))
    .groupBy(by)
  return new Map(rows.map((row) => [row.id, row.count]))
}

/** Before changing them all. It goes in key order, as orders do when they count what was sold. */
export async function lockProductsOf(tx: Tx, by: Label, id: number): Promise<void> {
  await tx
    .select({ id: products.id })
    .from(products)
    .where(eq(by, id))
    .orderBy(products.id)
    .for('no key update')
}
