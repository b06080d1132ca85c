import { eq, getTableColumns } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { groupBy } from '../../platform/group-by.ts'
import { sha256 } from '../../platform/secrets/tokens.ts'
import { groupsOf } from '../catalog/groups.ts'
import { brands, products, variantOffers, variants } from '../catalog/tables.ts'
import type { StockLevel } from '../inventory/ledger.ts'
import { stockLevels } from '../inventory/tables.ts'
import type { Store } from '../stores/stores.ts'

export type CatalogOwner = Pick<Store, 'id' | 'urlId' | 'currency' | 'createdAt'>

export type StoredOffer = typeof variantOffers.$inferSelect

export type StoredVariant = typeof variants.$inferSelect & {
  reference: string
  offers: StoredOffer[]
  levels: StockLevel[]
}

export type StoredProduct = typeof products.$inferSelect & {
  reference: string
  groupPath: string[]
  brand: string
  variants: StoredVariant[]
}

/** The same number is another product on another server, so a reference ends in this, which names its store. */
export function storeMark({ urlId, createdAt }: CatalogOwner): string {
  return sha256(`${urlId} ${createdAt.getTime()}`)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .slice(0, 6)
}

/** Every product, published or not, in the merchant's order. */
export async function storedCatalog(db: Db, store: CatalogOwner): Promise<StoredProduct[]> {
  const inStore = eq(products.storeId, store.id)
  const variantIds = db
    .select({ id: variants.id })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(inStore)
    .as('own')
  const offers = groupBy(
    await db
      .select(getTableColumns(variantOffers))
      .from(variantOffers)
      .innerJoin(variantIds, eq(variantIds.id, variantOffers.variantId)),
    (offer) => offer.variantId,
  )
  const levels = groupBy(
    await db
      .select(getTableColumns(stockLevels))
      .from(stockLevels)
      .innerJoin(variantIds, eq(variantIds.id, stockLevels.variantId)),
    (level) => level.variantId,
  )
  const mark = storeMark(store)
  const variantRows = await db
    .select(getTableColumns(variants))
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(inStore)
    .orderBy(variants.position, variants.id)
  const variantsOf = groupBy(
    variantRows.map((row) =>
      Object.assign(row, {
        reference: `v${row.id}-${mark}`,
        offers: offers.get(row.id) ?? [],
        levels: levels.get(row.id) ?? [],
      }),
    ),
    (variant) => variant.productId,
  )
  const paths = await groupPaths(db, store.id)
  const brandRows = await db.select().from(brands).where(eq(brands.storeId, store.id))
  const brandNames = new Map<number | null, string>(brandRows.map(({ id, name }) => [id, name]))
  const rows = await db.select().from(products).where(inStore).orderBy(products.position, products.id)
  return rows.map((row) =>
    Object.assign(row, {
      reference: `p${row.id}-${mark}`,
      groupPath: paths.get(row.groupId) ?? [],
      brand: brandNames.get(row.brandId) ?? '',
      variants: variantsOf.get(row.id) ?? [],
    }),
  )
}

/** Names from the top down, by group. */
export async function groupPaths(db: Db, storeId: number): Promise<Map<number | null, string[]>> {
  const paths = new Map<number | null, string[]>()
  for (const { id, parentId, name } of await groupsOf(db, storeId))
    paths.set(id, [...(paths.get(parentId) ?? []), name])
  return paths
}
