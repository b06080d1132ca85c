import { browseProducts, moveProduct } from '../../../../contract/console/products.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { relistProduct } from '../relist.ts'
import { products } from '../tables.ts'
import { describeEdit } from './actions.ts'
import { editCatalogOnce } from './edit.ts'
import { productPage } from './item-lists.ts'
import { moveAmong, sameAs } from './positions.ts'
import { productFields } from './read-product.ts'

/** The product's form also switches stock tracking, so its routes are in inventory. */
export function productRoutes(api: Api, services: Services): void {
  const { db } = services
  api.console(browseProducts, ({ staff, query }) => productPage(db, staff.store, query))

  api.console(moveProduct, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const { id, name, group_id: groupId } = await productFields(edit.tx, edit.store, params.id)
      if (await moveAmong(edit, products, sameAs(products.groupId, groupId), id, body.direction)) {
        await relistProduct(edit.tx, edit.store.id, id)
        await edit.record(describeEdit('move', 'product', name))
      }
      return {}
    }),
  )
}
