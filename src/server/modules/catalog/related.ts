import { and, count, desc, eq, exists, inArray, min, notInArray } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { products, relatedProducts, variantOffers, variants } from './tables.ts'

const { productId, relatedId, position } = relatedProducts

/** In the owner's order, whether on sale or not. */
export async function relatedIdsOf(db: Db, id: number): Promise<number[]> {
  const rows = await db.select({ relatedId }).from(relatedProducts).where(eq(productId, id)).orderBy(position)
  return rows.map((row) => row.relatedId)
}

export async function replaceRelated(tx: Tx, id: number, relatedIds: number[]): Promise<void> {
  await tx.delete(relatedProducts).where(eq(productId, id))
  const rows = relatedIds.map((each, index) => ({ productId: id, relatedId: each, position: index }))
  await insertMany(tx, relatedProducts, rows)
}

/**
 * What goes with these products and is on sale at the outlet, apart from themselves. First comes what goes with most
 * of them, then what the owner put first. Stock is for the caller to check.
 */
export async function goesWith(db: Db, outletId: number, ids: number[], limit: number): Promise<number[]> {
  const offer = db
    .select({ id: variants.id })
    .from(variants)
    .innerJoin(variantOffers, eq(variantOffers.variantId, variants.id))
    .where(and(eq(variants.productId, relatedId), eq(variantOffers.outletId, outletId)))
  const rows = await db
    .select({ relatedId })
    .from(relatedProducts)
    .innerJoin(products, eq(products.id, relatedId))
    .where(
      and(inArray(productId, ids), notInArray(relatedId, ids), eq(products.published, true), exists(offer)),
    )
    .groupBy(relatedId)
    .orderBy(desc(count()), min(position), relatedId)
    .limit(limit)
  return rows.map((row) => row.relatedId)
}
