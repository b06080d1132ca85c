import { and, eq, inArray, isNull } from 'drizzle-orm'
import type { WireGoods } from '../../../../contract/console/couriers.ts'
import type { GoodsKind } from '../../../../domain/catalog/goods.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { insertMany } from '../../../platform/db/insert-many.ts'
import { versioned } from '../../../platform/http/versions.ts'
import { groupsOf } from '../../catalog/groups.ts'
import { productGroups, products } from '../../catalog/tables.ts'
import type { Store } from '../../stores/stores.ts'
import { stores } from '../../stores/tables.ts'
import { groupGoods } from './tables.ts'

/** By product id: the kind of its top-level group, where that has one of its own. */
export async function loadGoodsKinds(
  db: Db,
  storeId: number,
  productIds: number[],
): Promise<Map<number, GoodsKind | undefined>> {
  const declared = await db
    .select({ id: groupGoods.groupId, kind: groupGoods.kind })
    .from(groupGoods)
    .innerJoin(productGroups, eq(productGroups.id, groupGoods.groupId))
    .where(eq(productGroups.storeId, storeId))
  if (declared.length === 0) return new Map()
  const kinds = new Map<unknown, GoodsKind>(declared.map(({ id, kind }) => [id, kind]))
  const topOf = new Map<unknown, unknown>((await groupsOf(db, storeId)).map(({ id, path }) => [id, path[0]]))
  const rows = await db
    .select({ id: products.id, groupId: products.groupId })
    .from(products)
    .where(inArray(products.id, productIds))
  return new Map(rows.map(({ id, groupId }) => [id, kinds.get(topOf.get(groupId))]))
}

export async function readGoods(db: Db, store: Pick<Store, 'id' | 'goodsKind'>): Promise<WireGoods> {
  const groups = await db
    .select({ id: productGroups.id, name: productGroups.name, kind: groupGoods.kind })
    .from(productGroups)
    .leftJoin(groupGoods, eq(groupGoods.groupId, productGroups.id))
    .where(and(eq(productGroups.storeId, store.id), isNull(productGroups.parentId)))
    .orderBy(productGroups.position, productGroups.id)
  return versioned({ kind: store.goodsKind, groups })
}

/** Only the groups in `stored` are the store's own, so any other in `edited` is passed over. */
export async function writeGoods(
  tx: Tx,
  storeId: number,
  stored: WireGoods,
  edited: { kind: GoodsKind; groups: { id: number; kind: GoodsKind | null }[] },
): Promise<void> {
  const kinds = new Map([...stored.groups, ...edited.groups].map(({ id, kind }) => [id, kind]))
  const groupIds = stored.groups.map(({ id }) => id)
  const rows = groupIds.flatMap((groupId) => {
    const kind = kinds.get(groupId)
    return kind ? { groupId, kind } : []
  })
  await tx.update(stores).set({ goodsKind: edited.kind }).where(eq(stores.id, storeId))
  await tx.delete(groupGoods).where(inArray(groupGoods.groupId, groupIds))
  await insertMany(tx, groupGoods, rows)
}
