import { and, eq, sql, type SQL } from 'drizzle-orm'
import type { Special } from '../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import type { Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { fold, wordsOf } from '../../platform/text/search-text.ts'
import { raiseCatalogVersion } from '../stores/index.ts'
import { groupsOf, type PlacedGroup } from './groups.ts'
import { comboChoices, comboOffers, combos, listings, products, variantOffers, variants } from './tables.ts'
import { replaceVocabulary } from './vocabulary.ts'

export type Listing = typeof listings.$inferInsert

interface Listed {
  kind: 'product' | 'combo'
  itemId: number
  name: string
  outletIds: number[]
  groupIds: number[]
  specials: Special[]
}

/** Left between neighbours, so that one product can be put in without renumbering the rest. */
export const MENU_GAP = 4096

/** Must follow, in the same transaction, any change to names, order, groups, specials or what is sold where. */
export async function refreshListings(tx: Tx, storeId: number): Promise<void> {
  await raiseCatalogVersion(tx, storeId)
  const listed = await listedProducts(tx, storeId, await groupsOf(tx, storeId))
  const gap = Math.min(MENU_GAP, Math.floor(MAX_ID / 2 / (listed.length + 1)))
  const rows = [
    ...(await comboListings(tx, storeId)),
    ...listed.map((item, index) => toListing(storeId, item, (index + 1) * gap)),
  ]
  await tx.delete(listings).where(eq(listings.storeId, storeId))
  await insertMany(tx, listings, rows)
  await replaceVocabulary(
    tx,
    storeId,
    rows.flatMap((row) => row.words),
  )
}

export function toListing(storeId: number, { name, ...item }: Listed, menuOrder: number): Listing {
  return { ...item, storeId, menuOrder, foldedName: fold(name), words: wordsOf(name) }
}

/** Numbered below zero, ahead of every product. */
export async function comboListings(tx: Tx, storeId: number): Promise<Listing[]> {
  const listed = await listedCombos(tx, storeId)
  return listed.map((item, index) => toListing(storeId, item, index - listed.length))
}

/** By group, with the ungrouped last. */
export async function listedProducts(
  tx: Tx,
  storeId: number,
  groups: PlacedGroup[],
  only?: SQL,
): Promise<Listed[]> {
  const places = new Map<number | null, { rank: number; path: number[] }>(
    groups.map(({ id, path }, rank) => [id, { rank, path }]),
  )
  const rankOf = (groupId: number | null): number => places.get(groupId)?.rank ?? groups.length
  const rows = await tx
    .select({
      itemId: products.id,
      name: products.name,
      groupId: products.groupId,
      specials: products.specials,
      outletIds: sql<number[]>`array_agg(distinct ${variantOffers.outletId})`,
    })
    .from(products)
    .innerJoin(variants, eq(variants.productId, products.id))
    .innerJoin(variantOffers, eq(variantOffers.variantId, variants.id))
    .where(and(eq(products.storeId, storeId), eq(products.published, true), only))
    .groupBy(products.id)
    .orderBy(products.position, products.id)
  return rows
    .toSorted((a, b) => rankOf(a.groupId) - rankOf(b.groupId))
    .map(({ groupId, ...row }) => ({ ...row, kind: 'product', groupIds: places.get(groupId)?.path ?? [] }))
}

async function listedCombos(tx: Tx, storeId: number): Promise<Listed[]> {
  const fillsEverySlot = sql`(
    select count(distinct ${comboChoices.slot}) filter (where ${variantOffers.outletId} is not null)
      = nullif(count(distinct ${comboChoices.slot}), 0)
    from ${comboChoices}
    left join ${variantOffers}
      on ${variantOffers.variantId} = ${comboChoices.variantId} and ${variantOffers.outletId} = ${comboOffers.outletId}
    where ${comboChoices.comboId} = ${combos.id}
  )`
  const rows = await tx
    .select({
      itemId: combos.id,
      name: combos.name,
      outletIds: sql<number[]>`array_agg(${comboOffers.outletId})`,
    })
    .from(combos)
    .innerJoin(comboOffers, eq(comboOffers.comboId, combos.id))
    .where(and(eq(combos.storeId, storeId), eq(combos.published, true), fillsEverySlot))
    .groupBy(combos.id)
    .orderBy(combos.position, combos.id)
  return rows.map((row) => ({ ...row, kind: 'combo', groupIds: [], specials: [] }))
}
