import {
  browseGroups,
  createGroup,
  deleteGroup,
  moveGroup,
  updateGroup,
} from '../../../../contract/console/groups.ts'
import { requireUnchanged } from '../../../platform/http/versions.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { refreshListings } from '../refresh-listings.ts'
import { productGroups } from '../tables.ts'
import { describeEdit } from './actions.ts'
import { editCatalog, editCatalogOnce } from './edit.ts'
import { editedGroup, editedGroups, removeGroup, saveGroup } from './groups.ts'
import { moveAmong, sameAs } from './positions.ts'

export function groupRoutes(api: Api, services: Services): void {
  api.console(browseGroups, async ({ staff }) => ({ data: await editedGroups(services.db, staff.store.id) }))

  api.console(createGroup, ({ staff, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const id = await saveGroup(edit, body)
      await edit.record(describeEdit('add', 'group', body.name))
      return { data: await editedGroup(edit, id) }
    }),
  )

  api.console(updateGroup, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const stored = await editedGroup(edit, params.id)
      requireUnchanged(stored, body)
      const saved = await editedGroup(edit, await saveGroup(edit, body, stored))
      if (saved.version !== stored.version) await edit.record(describeEdit('change', 'group', saved.name))
      return { data: saved }
    }),
  )

  api.console(deleteGroup, ({ staff, params }) =>
    editCatalog(services, staff, async (edit) => {
      const stored = await editedGroup(edit, params.id)
      await removeGroup(edit, stored)
      await edit.record(describeEdit('delete', 'group', stored.name))
      return {}
    }),
  )

  api.console(moveGroup, ({ staff, params, body, once }) =>
    editCatalogOnce(services, staff, once, async (edit) => {
      const { id, name, parent_id: parentId } = await editedGroup(edit, params.id)
      if (
        await moveAmong(edit, productGroups, sameAs(productGroups.parentId, parentId), id, body.direction)
      ) {
        await refreshListings(edit.tx, edit.store.id)
        await edit.record(describeEdit('move', 'group', name))
      }
      return {}
    }),
  )
}
