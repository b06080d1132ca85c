import { eq, sql } from 'drizzle-orm'
import {
  type BrandBody,
  browseBrands,
  createBrand,
  deleteBrand,
  updateBrand,
  type WireBrand,
} from '../../../../contract/console/brands.ts'
import type { Db } from '../../../platform/db/database.ts'
import { versioned } from '../../../platform/http/versions.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { refreshListings } from '../listings.ts'
import { brands, products } from '../tables.ts'
import { found, requireFreeName } from './checks.ts'
import { type Edit, saveRow } from './edit.ts'
import { entryHandlers } from './entry-handlers.ts'
import { lockProductsOf, productCounts } from './labelled-products.ts'

export function brandRoutes(api: Api, services: Services): void {
  const handle = entryHandlers(services, {
    noun: 'brand',
    read: editedBrand,
    save: saveBrand,
    remove: removeBrand,
    describeChange: (before, after) => `${before.name} → ${after.name}`,
  })
  api.console(browseBrands, async ({ staff }) => ({ data: await brandsOf(services.db, staff.store.id) }))
  api.console(createBrand, handle.create)
  api.console(updateBrand, handle.update)
  api.console(deleteBrand, handle.remove)
}

async function brandsOf(db: Db, storeId: number): Promise<WireBrand[]> {
  const counts = await productCounts(db, storeId, products.brandId)
  const rows = await db
    .select({ id: brands.id, name: brands.name })
    .from(brands)
    .where(eq(brands.storeId, storeId))
    .orderBy(sql`lower(${brands.name})`, brands.id)
  return rows.map((brand) => ({ ...versioned(brand), product_count: counts.get(brand.id) ?? 0 }))
}

async function editedBrand(db: Db, store: Edit['store'], id: number): Promise<WireBrand> {
  const brand = (await brandsOf(db, store.id)).find((each) => each.id === id)
  return found('brand', brand)
}

async function saveBrand({ tx, store }: Edit, { name }: BrandBody, stored?: WireBrand): Promise<number> {
  const others = (await brandsOf(tx, store.id)).filter((other) => other.id !== stored?.id)
  requireFreeName('brand', name, others)
  const id = await saveRow(tx, brands, stored?.id, { storeId: store.id, name })
  if (stored?.product_count) await refreshListings(tx, store.id)
  return id
}

async function removeBrand(edit: Edit, brand: WireBrand): Promise<void> {
  await edit.announceDeleting('brand', brand)
  await lockProductsOf(edit.tx, products.brandId, brand.id)
  await edit.tx.delete(brands).where(eq(brands.id, brand.id))
  if (brand.product_count > 0) await refreshListings(edit.tx, edit.store.id)
}
