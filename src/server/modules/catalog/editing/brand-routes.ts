import { eq, sql } from 'drizzle-orm'
import {
  browseBrands,
  createBrand,
  deleteBrand,
  updateBrand,
  type WireBrand,
} from '../../../../contract/console/brands.ts'
import { type Db, onlyRow } from '../../../platform/db/database.ts'
import { requireUnchanged, versioned } from '../../../platform/http/versions.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { brands, products } from '../tables.ts'
import { describeEdit } from './actions.ts'
import { found, requireFreeName } from './checks.ts'
import { type Edit, editCatalog, editCatalogOnce } from './edit.ts'
import { lockProductsOf, productCounts } from './labelled-products.ts'

export function brandRoutes(api: Api, services: Services): void {
  api.console(browseBrands, async ({ staff }) => ({ data: await brandsOf(services.db, staff.store.id) }))

  api.console(createBrand, ({ staff, body: { name }, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const { tx, store } = edit
      requireFreeName('brand', name, await brandsOf(tx, store.id))
      const { id } = onlyRow(await tx.insert(brands).values({ storeId: store.id, name }).returning())
      await edit.record(describeEdit('add', 'brand', name))
      return { data: await editedBrand(edit, id) }
    }),
  )

  api.console(updateBrand, ({ staff, params: { id }, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const { tx, store } = edit
      const stored = await editedBrand(edit, id)
      requireUnchanged(stored, body)
      requireFreeName(
        'brand',
        body.name,
        (await brandsOf(tx, store.id)).filter((other) => other.id !== id),
      )
      await tx.update(brands).set({ name: body.name }).where(eq(brands.id, id))
      if (body.name !== stored.name)
        await edit.record(describeEdit('change', 'brand', `${stored.name} → ${body.name}`))
      return { data: await editedBrand(edit, id) }
    }),
  )

  api.console(deleteBrand, ({ staff, params: { id } }) =>
    editCatalog(services, staff, async (edit) => {
      const stored = await editedBrand(edit, id)
      await edit.announceDeleting('brand', stored)
      await lockProductsOf(edit.tx, products.brandId, id)
      await edit.tx.delete(brands).where(eq(brands.id, id))
      await edit.record(describeEdit('delete', 'brand', stored.name))
      return {}
    }),
  )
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

async function editedBrand({ tx, store }: Edit, id: number): Promise<WireBrand> {
  return found(
    'brand',
    (await brandsOf(tx, store.id)).find((brand) => brand.id === id),
  )
}
