import {
  browseProducts,
  createProduct,
  deleteProduct,
  moveProduct,
  readProduct,
  updateProduct,
} from '../../../contract/console/products.ts'
import type { Api } from '../identity/api.ts'
import { requireUnchanged } from '../../platform/http/versions.ts'
import type { Services } from '../services.ts'
import { relistProduct } from '../catalog/relist.ts'
import { products } from '../catalog/tables.ts'
import { deed, priceChanges } from './actions.ts'
import { editCatalog, editCatalogOnce } from './edit.ts'
import { productPage } from './item-lists.ts'
import { moveAmong, sameAs } from './positions.ts'
import { editedProduct } from './read-product.ts'
import { removeProduct, saveProduct } from './save-product.ts'

export function productRoutes(api: Api, services: Services): void {
  const { db } = services
  api.console(browseProducts, ({ staff, query }) => productPage(db, staff.store, query))

  api.console(readProduct, async ({ staff, params }) => ({
    data: await editedProduct(db, staff.store, params.id),
  }))

  api.console(createProduct, ({ staff, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const id = await saveProduct(edit, body)
      await edit.record(deed('add', 'product', body.name))
      return { data: await editedProduct(edit.tx, edit.store, id) }
    }),
  )

  api.console(updateProduct, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const stored = await editedProduct(edit.tx, edit.store, params.id)
      requireUnchanged(stored, body)
      const saved = await editedProduct(edit.tx, edit.store, await saveProduct(edit, body, stored))
      const prices = priceChanges(stored.variants, saved.variants, edit.store.currency)
      if (saved.version !== stored.version) await edit.record(deed('change', 'product', saved.name, prices))
      return { data: saved }
    }),
  )

  api.console(deleteProduct, ({ staff, params }) =>
    editCatalog(services, staff, async (edit) => {
      const stored = await editedProduct(edit.tx, edit.store, params.id)
      await removeProduct(edit, stored)
      await edit.record(deed('delete', 'product', stored.name))
      return {}
    }),
  )

  api.console(moveProduct, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const { id, name, group_id: groupId } = await editedProduct(edit.tx, edit.store, params.id)
      if (await moveAmong(edit, products, sameAs(products.groupId, groupId), id, body.direction)) {
        await relistProduct(edit.tx, edit.store.id, id)
        await edit.record(deed('move', 'product', name))
      }
      return {}
    }),
  )
}
