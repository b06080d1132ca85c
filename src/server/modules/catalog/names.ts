import { and, eq, inArray } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { brands, combos, productGroups, products } from './tables.ts'

export const NAMED_TABLES = { product: products, group: productGroups, brand: brands, combo: combos }

/** The store's entries of one kind: all of them, or those among `ids`. */
export function catalogNames(
  db: Db,
  kind: keyof typeof NAMED_TABLES,
  storeId: number,
  ids?: number[],
): Promise<{ id: number; name: string }[]> {
  const table = NAMED_TABLES[kind]
  return db
    .select({ id: table.id, name: table.name })
    .from(table)
    .where(and(eq(table.storeId, storeId), ids && inArray(table.id, ids)))
    .orderBy(table.id)
}

export function groupsAndBrandsOf(
  db: Db,
  storeId: number,
  productIds: number[],
): Promise<{ id: number; groupId: number | null; brandId: number | null }[]> {
  return db
    .select({ id: products.id, groupId: products.groupId, brandId: products.brandId })
    .from(products)
    .where(and(eq(products.storeId, storeId), inArray(products.id, productIds)))
}
