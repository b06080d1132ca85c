import { inArray } from 'drizzle-orm'
import {
  createProduct,
  deleteProduct,
  type ProductBody,
  readProduct,
  updateProduct,
  type WireEditedProduct,
} from '../../../contract/console/products.ts'
import type { Db } from '../../platform/db/database.ts'
import { requireUnchanged, versioned } from '../../platform/http/versions.ts'
import {
  checkedProduct,
  describeEdit,
  type Edit,
  editCatalog,
  editCatalogOnce,
  priceChanges,
  productFields,
  removeProduct,
  saveProduct,
} from '../catalog/index.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { countStock } from './count-stock.ts'
import type { StockLevel } from './ledger.ts'
import { stockLevels } from './tables.ts'
import { lockTracking } from './tracking-lock.ts'
import { levelsOf } from './with-stock.ts'

/** A product's form holds its catalogue entry, and whether each outlet tracks its stock. */
export function productFormRoutes(api: Api, services: Services): void {
  const { db } = services
  api.console(readProduct, async ({ staff, params }) => ({
    data: await editedProduct(db, staff.store, params.id),
  }))

  api.console(createProduct, ({ staff, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const id = await saveForm(edit, body)
      await edit.record(describeEdit('add', 'product', body.name))
      return { data: await editedProduct(edit.tx, edit.store, id) }
    }),
  )

  api.console(updateProduct, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const stored = await editedProduct(edit.tx, edit.store, params.id)
      requireUnchanged(stored, body)
      const saved = await editedProduct(edit.tx, edit.store, await saveForm(edit, body, stored))
      const prices = priceChanges(stored.variants, saved.variants, edit.store.currency)
      if (saved.version !== stored.version)
        await edit.record(describeEdit('change', 'product', saved.name, prices))
      return { data: saved }
    }),
  )

  api.console(deleteProduct, ({ staff, params }) =>
    editCatalog(services, staff, async (edit) => {
      const stored = await editedProduct(edit.tx, edit.store, params.id)
      await lockLevels(edit, stored)
      await removeProduct(edit, stored)
      await edit.record(describeEdit('delete', 'product', stored.name))
      return {}
    }),
  )
}

/** Without stock figures, so that a sale does not make a form conflict. */
async function editedProduct(db: Db, store: Edit['store'], id: number): Promise<WireEditedProduct> {
  const product = await productFields(db, store, id)
  const levels = await levelsOf(
    db,
    product.variants.map((variant) => variant.id),
  )
  for (const variant of product.variants) {
    for (const offer of variant.offers)
      offer.tracked = levels.some(
        ({ variantId, outletId }) => variantId === variant.id && outletId === offer.outlet_id,
      )
  }
  return versioned(product)
}

/** Creates it unless `stored` is given. Returns its id. */
async function saveForm(edit: Edit, sent: ProductBody, stored?: WireEditedProduct): Promise<number> {
  const { tx, store, now } = edit
  const body = await checkedProduct(edit, sent, stored)
  if (beginsTracking(body, stored)) await lockTracking(tx, store.id)
  const levels = stored ? await lockLevels(edit, stored) : []
  const saved = await saveProduct(edit, body, stored)
  const counts = saved.variants.flatMap(({ id: variantId, offers }) => {
    const before = levels.filter((level) => level.variantId === variantId).map((level) => level.outletId)
    const tracked = offers.filter((offer) => offer.tracked)
    const ended = before.filter((outletId) => !tracked.some((offer) => offer.outlet_id === outletId))
    const begun = tracked.filter((offer) => !before.includes(offer.outlet_id))
    return [
      ...ended.map((outletId) => ({ outletId, variantId, stock: null })),
      ...begun.map((offer) => ({ outletId: offer.outlet_id, variantId, stock: offer.first_count ?? 0 })),
    ]
  })
  await countStock(tx, store.id, counts, now)
  return saved.id
}

function beginsTracking(body: ProductBody, stored?: WireEditedProduct): boolean {
  return body.variants.some(({ id, offers }) => {
    const before = stored?.variants.find((each) => each.id === id)?.offers.filter((offer) => offer.tracked)
    return offers.some((offer) => offer.tracked && !before?.some((old) => old.outlet_id === offer.outlet_id))
  })
}

/** Before the product's row, and by variant: orders take their locks in that order too. */
function lockLevels({ tx }: Edit, product: WireEditedProduct): Promise<StockLevel[]> {
  return tx
    .select()
    .from(stockLevels)
    .where(
      inArray(
        stockLevels.variantId,
        product.variants.map((variant) => variant.id),
      ),
    )
    .orderBy(stockLevels.variantId, stockLevels.outletId)
    .for('update')
}
