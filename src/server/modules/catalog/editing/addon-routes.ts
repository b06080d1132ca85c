import { eq } from 'drizzle-orm'
import {
  browseAddonGroups,
  createAddonGroup,
  deleteAddonGroup,
  readAddonGroup,
  updateAddonGroup,
} from '../../../../contract/console/addon-groups.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { addonGroups } from '../tables.ts'
import { describeEdit, priceChanges } from './actions.ts'
import { addonGroupRows, editedAddonGroup, saveAddonGroup } from './addon-groups.ts'
import { editCatalog, editCatalogOnce } from './edit.ts'

export function addonRoutes(api: Api, services: Services): void {
  const { db } = services
  api.console(browseAddonGroups, async ({ staff }) => ({ data: await addonGroupRows(db, staff.store.id) }))

  api.console(readAddonGroup, async ({ staff, params }) => ({
    data: await editedAddonGroup(db, staff.store, params.id),
  }))

  api.console(createAddonGroup, ({ staff, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const id = await saveAddonGroup(edit, body)
      await edit.record(describeEdit('add', 'addonGroup', body.name))
      return { data: await editedAddonGroup(edit.tx, edit.store, id) }
    }),
  )

  api.console(updateAddonGroup, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const stored = await editedAddonGroup(edit.tx, edit.store, params.id)
      requireUnchanged(stored, body)
      const saved = await editedAddonGroup(edit.tx, edit.store, await saveAddonGroup(edit, body, stored))
      const prices = priceChanges(stored.addons, saved.addons, edit.store.currency)
      if (saved.version !== stored.version)
        await edit.record(describeEdit('change', 'addonGroup', saved.name, prices))
      return { data: saved }
    }),
  )

  api.console(deleteAddonGroup, ({ staff, params }) =>
    editCatalog(services, staff, async (edit) => {
      const { id, name } = await editedAddonGroup(edit.tx, edit.store, params.id)
      await edit.tx.delete(addonGroups).where(eq(addonGroups.id, id))
      await edit.record(describeEdit('delete', 'addonGroup', name))
      return {}
    }),
  )
}
