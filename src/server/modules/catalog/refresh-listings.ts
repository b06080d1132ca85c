import { and, eq, sql } from 'drizzle-orm'
import type { Special } from '../../../domain/catalog.ts'
import type { Tx } from '../../db/database.ts'
import { insertMany } from '../../db/insert-many.ts'
import { fold, wordsOf } from '../../search-text.ts'
import { stores } from '../stores/tables.ts'
import { groupsOf } from './groups.ts'
import { comboChoices, comboOffers, combos, listings, products, variantOffers, variants } from './tables.ts'
import { replaceVocabulary } from './vocabulary.ts'

interface Listed {
  kind: 'product' | 'combo'
  itemId: number
  name: string
  outletIds: number[]
  groupIds: number[]
  specials: Special[]
}

/** Must follow, in the same transaction, any change to names, order, groups, specials or what is sold where. */
export async function refreshListings(tx: Tx, storeId: number): Promise<void> {
  // First, because its row lock makes two refreshes of one store take turns.
  await tx
    .update(stores)
    .set({ catalogVersion: sql`${stores.catalogVersion} + 1` })
    .where(eq(stores.id, storeId))

  const items = [...(await listedCombos(tx, storeId)), ...(await listedProducts(tx, storeId))]
  const rows = items.map(({ name, ...item }, menuOrder) => ({
    ...item,
    storeId,
    menuOrder,
    foldedName: fold(name),
    words: wordsOf(name),
  }))
  await tx.delete(listings).where(eq(listings.storeId, storeId))
  await insertMany(tx, listings, rows)
  await replaceVocabulary(
    tx,
    storeId,
    rows.flatMap((row) => row.words),
  )
}

/** By group, with the ungrouped last. */
async function listedProducts(tx: Tx, storeId: number): Promise<Listed[]> {
  const groups = await groupsOf(tx, storeId)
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
    .where(and(eq(products.storeId, storeId), eq(products.published, true)))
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
