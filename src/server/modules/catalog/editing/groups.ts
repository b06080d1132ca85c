import { eq } from 'drizzle-orm'
import type { GroupBody, WireEditedGroup } from '../../../../contract/console/groups.ts'
import { type Db, onlyRow } from '../../../platform/db/database.ts'
import { versioned } from '../../../platform/http/versions.ts'
import { groupsOf } from '../groups.ts'
import { refreshListings } from '../refresh-listings.ts'
import { productGroups, products } from '../tables.ts'
import { found, missing, refuse, requireFreeName } from './checks.ts'
import type { Edit } from './edit.ts'
import { lockProductsOf, productCounts } from './labelled-products.ts'
import { lastPosition } from './positions.ts'

export async function editedGroups(db: Db, storeId: number): Promise<WireEditedGroup[]> {
  const counts = await productCounts(db, storeId, products.groupId)
  return (await groupsOf(db, storeId)).map(({ id, name, parentId, path }) => ({
    ...versioned({ id, name, parent_id: parentId }),
    path,
    product_count: counts.get(id) ?? 0,
  }))
}

export async function editedGroup({ tx, store }: Edit, id: number): Promise<WireEditedGroup> {
  return found(
    'group',
    (await editedGroups(tx, store.id)).find((group) => group.id === id),
  )
}

/** Creates it unless `stored` is given. Returns its id. */
export async function saveGroup(
  edit: Edit,
  { name, parent_id: parentId }: GroupBody,
  stored?: WireEditedGroup,
): Promise<number> {
  const { tx, store } = edit
  const groups = await groupsOf(tx, store.id)
  const parent = groups.find((group) => group.id === parentId)
  if (parentId !== null && !parent) throw refuse('parent_id', missing('group'))
  if (stored && parent?.path.includes(stored.id)) {
    throw refuse('parent_id', {
      en: 'A group cannot go inside itself, or inside a group that is under it.',
      id: 'Kategori tidak bisa dimasukkan ke dirinya sendiri atau ke subkategorinya.',
    })
  }
  requireFreeName(
    'group',
    name,
    groups.filter((group) => group.parentId === parentId && group.id !== stored?.id),
  )

  const placed = { storeId: store.id, name, parentId, position: await lastPosition(edit, productGroups) }
  if (!stored) return onlyRow(await tx.insert(productGroups).values(placed).returning()).id
  const isMoved = parentId !== stored.parent_id
  await tx
    .update(productGroups)
    .set(isMoved ? placed : { name })
    .where(eq(productGroups.id, stored.id))
  if (isMoved) await refreshListings(tx, store.id)
  return stored.id
}

export async function removeGroup(edit: Edit, group: WireEditedGroup): Promise<void> {
  const { tx, store } = edit
  const { id, parent_id: parentId } = group
  await edit.announceDeleting('group', group)
  const groups = await groupsOf(tx, store.id)
  const siblings = groups.filter((other) => other.parentId === parentId && other.id !== id)
  for (const child of groups) if (child.parentId === id) requireFreeName('group', child.name, siblings)
  await lockProductsOf(tx, products.groupId, id)
  await tx.update(products).set({ groupId: parentId }).where(eq(products.groupId, id))
  await tx.update(productGroups).set({ parentId }).where(eq(productGroups.parentId, id))
  await tx.delete(productGroups).where(eq(productGroups.id, id))
  await refreshListings(tx, store.id)
}
