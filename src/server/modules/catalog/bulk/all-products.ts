import { eq, getTableColumns, inArray, type SQLWrapper } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import { groupBy } from '../../../platform/group-by.ts'
import { groupPaths } from '../groups.ts'
import { brands, products, variantOffers, variants } from '../tables.ts'

export type WholeVariant = typeof variants.$inferSelect & { offers: (typeof variantOffers.$inferSelect)[] }

export type WholeProduct = typeof products.$inferSelect & {
  groupPath: string[]
  brand: string
  variants: WholeVariant[]
}

export function variantIdsOf(db: Db, storeId: number): SQLWrapper {
  return db
    .select({ id: variants.id })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(eq(products.storeId, storeId))
}

/** Published or not, in the merchant's order. */
export async function allProducts(db: Db, storeId: number): Promise<WholeProduct[]> {
  const inStore = eq(products.storeId, storeId)
  const offers = groupBy(
    await db
      .select()
      .from(variantOffers)
      .where(inArray(variantOffers.variantId, variantIdsOf(db, storeId))),
    (offer) => offer.variantId,
  )
  const variantRows = await db
    .select(getTableColumns(variants))
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(inStore)
    .orderBy(variants.position, variants.id)
  const variantsOf = groupBy(
    variantRows.map((row) => Object.assign(row, { offers: offers.get(row.id) ?? [] })),
    (variant) => variant.productId,
  )
  const paths = await groupPaths(db, storeId)
  const brandRows = await db.select().from(brands).where(eq(brands.storeId, storeId))
  const brandNames = new Map<number | null, string>(brandRows.map(({ id, name }) => [id, name]))
  const rows = await db.select().from(products).where(inStore).orderBy(products.position, products.id)
  return rows.map((row) =>
    Object.assign(row, {
      groupPath: paths.get(row.groupId) ?? [],
      brand: brandNames.get(row.brandId) ?? '',
      variants: variantsOf.get(row.id) ?? [],
    }),
  )
}
