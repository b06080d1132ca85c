import { and, eq, sql } from 'drizzle-orm'
import { MAX_NAMES_FOUND } from '../../../../contract/console/catalog-names.ts'
import {
  browseCombos,
  createCombo,
  deleteCombo,
  findVariants,
  moveCombo,
  readCombo,
  updateCombo,
} from '../../../../contract/console/combos.ts'
import { everyWord, foundIn } from '../../../platform/db/matching.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { relistCombos } from '../relist.ts'
import { combos, products, variants } from '../tables.ts'
import { describeEdit, priceChanges } from './actions.ts'
import { editedCombo, fullVariantName, saveCombo } from './combos.ts'
import { editCatalog, editCatalogOnce } from './edit.ts'
import { comboPage } from './item-lists.ts'
import { moveAmong } from './positions.ts'

export function comboRoutes(api: Api, services: Services): void {
  const { db } = services
  api.console(browseCombos, ({ staff, query }) => comboPage(db, staff.store, query))

  api.console(readCombo, async ({ staff, params }) => ({
    data: await editedCombo(db, staff.store, params.id),
  }))

  api.console(createCombo, ({ staff, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const id = await saveCombo(edit, body)
      await edit.record(describeEdit('add', 'combo', body.name))
      return { data: await editedCombo(edit.tx, edit.store, id) }
    }),
  )

  api.console(updateCombo, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const stored = await editedCombo(edit.tx, edit.store, params.id)
      requireUnchanged(stored, body)
      const saved = await editedCombo(edit.tx, edit.store, await saveCombo(edit, body, stored))
      const prices = priceChanges([stored], [saved], edit.store.currency)
      if (saved.version !== stored.version)
        await edit.record(describeEdit('change', 'combo', saved.name, prices))
      return { data: saved }
    }),
  )

  api.console(deleteCombo, ({ staff, params }) =>
    editCatalog(services, staff, async (edit) => {
      const stored = await editedCombo(edit.tx, edit.store, params.id)
      await edit.announceDeleting('combo', stored)
      await edit.tx.delete(combos).where(eq(combos.id, stored.id))
      await relistCombos(edit.tx, edit.store.id)
      await edit.record(describeEdit('delete', 'combo', stored.name))
      return {}
    }),
  )

  api.console(moveCombo, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const { id, name } = await editedCombo(edit.tx, edit.store, params.id)
      if (await moveAmong(edit, combos, undefined, id, body.direction)) {
        await relistCombos(edit.tx, edit.store.id)
        await edit.record(describeEdit('move', 'combo', name))
      }
      return {}
    }),
  )

  api.console(findVariants, async ({ staff, query }) => ({
    data: await db
      .select({ variant_id: variants.id, name: fullVariantName })
      .from(variants)
      .innerJoin(products, eq(products.id, variants.productId))
      .where(
        and(
          eq(products.storeId, staff.store.id),
          everyWord(query.search, (word) => foundIn(word, products.name, variants.name, variants.sku)),
        ),
      )
      .orderBy(sql`lower(${products.name})`, products.id, variants.position)
      .limit(MAX_NAMES_FOUND),
  }))
}
