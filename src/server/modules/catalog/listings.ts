import { and, eq, gt, inArray, lt, max, min, sql, type SQL } from 'drizzle-orm'
import type { Special } from '../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import { onlyRow, type Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { fold } from '../../platform/text/search-text.ts'
import { lockStore, raiseCatalogVersion } from '../stores/index.ts'
import { groupRank, groupsOf, type PlacedGroup } from './groups.ts'
import { isWord, lexemesOf, type Wording } from './search/lexemes.ts'
import { replaceVocabulary, reviewVocabulary } from './search/vocabulary.ts'
import {
  brands,
  comboChoices,
  comboOffers,
  combos,
  listings,
  products,
  variantOffers,
  variants,
} from './tables.ts'

type Listing = typeof listings.$inferInsert

interface Listed extends Wording {
  kind: 'product' | 'combo'
  itemId: number
  outletIds: number[]
  groupIds: number[]
  specials: Special[]
}

/** Left between neighbours, so that one product can be put in without renumbering the rest. */
const MENU_GAP = 4096

/** Raise it when listings come to be derived differently. Older ones are then made again at the next start. */
const EDITION = 1
/** The wording of a whole large catalogue would take much memory. */
const LISTED_AT_A_TIME = 500

/** For a database that an earlier version wrote, or that was restored from its backup. */
export async function renewListings(tx: Tx): Promise<void> {
  const outdated = await tx
    .selectDistinct({ storeId: listings.storeId })
    .from(listings)
    .where(lt(listings.edition, EDITION))
    .orderBy(listings.storeId)
  for (const { storeId } of outdated) {
    await lockStore(tx, storeId)
    await refreshListings(tx, storeId)
  }
  if (outdated.length > 0) await analyzeListings(tx)
}

export async function analyzeListings(tx: Tx): Promise<void> {
  await tx.executeSql('analyze (skip_locked) listings, search_words')
}

/** Must follow, in the same transaction, any change to wording, order, groups, specials or what is sold where. */
export async function refreshListings(tx: Tx, storeId: number): Promise<void> {
  await raiseCatalogVersion(tx, storeId)
  const groups = await groupsOf(tx, storeId)
  const ids = await idsInMenuOrder(tx, storeId, groups)
  const gap = Math.min(MENU_GAP, Math.floor(MAX_ID / 2 / (ids.length + 1)))
  const words = new Set<string>()
  async function insert(rows: Listing[]): Promise<void> {
    await insertMany(tx, listings, rows)
    for (const word of wordsIn(rows)) words.add(word)
  }
  await tx.delete(listings).where(eq(listings.storeId, storeId))
  await insert(await comboListings(tx, storeId))
  for (let start = 0; start < ids.length; start += LISTED_AT_A_TIME) {
    const batch = await listedProducts(tx, groups, ids.slice(start, start + LISTED_AT_A_TIME))
    await insert(batch.map((item, index) => toListing(storeId, item, (start + index + 1) * gap)))
  }
  await replaceVocabulary(tx, storeId, [...words])
}

function toListing(storeId: number, item: Listed, menuOrder: number): Listing {
  return {
    ...item,
    storeId,
    menuOrder,
    foldedName: fold(item.name),
    words: lexemesOf(item),
    edition: EDITION,
  }
}

function wordsIn(rows: Listing[]): string[] {
  return rows.flatMap(({ words }) => [...words.ofName, ...words.others]).filter(isWord)
}

/** Numbered below zero, ahead of every product. */
async function comboListings(tx: Tx, storeId: number): Promise<Listing[]> {
  const listed = await listedCombos(tx, storeId)
  return listed.map((item, index) => toListing(storeId, item, index - listed.length))
}

/** By group, with the ungrouped last. */
async function idsInMenuOrder(tx: Tx, storeId: number, groups: PlacedGroup[]): Promise<number[]> {
  const order = sql`${groupRank(groups)}, ${products.position}, ${products.id}`
  const ids = sql<number[] | null>`json_agg(${products.id} order by ${order})`
  const published = and(eq(products.storeId, storeId), eq(products.published, true))
  return onlyRow(await tx.select({ ids }).from(products).where(published)).ids ?? []
}

/** Those of `ids` that are on sale, in the same order. */
async function listedProducts(tx: Tx, groups: PlacedGroup[], ids: number[]): Promise<Listed[]> {
  const groupById = new Map<number | null, PlacedGroup>(groups.map((group) => [group.id, group]))
  const rows = await tx
    .select({
      itemId: products.id,
      name: products.name,
      description: products.description,
      brand: brands.name,
      variantNames: sql<string[]>`array_agg(distinct ${variants.name})`,
      skus: sql<string[]>`array_agg(distinct ${variants.sku})`,
      groupId: products.groupId,
      specials: products.specials,
      outletIds: sql<number[]>`array_agg(distinct ${variantOffers.outletId})`,
    })
    .from(products)
    .innerJoin(variants, eq(variants.productId, products.id))
    .innerJoin(variantOffers, eq(variantOffers.variantId, variants.id))
    .leftJoin(brands, eq(brands.id, products.brandId))
    .where(and(inArray(products.id, ids), inArray(variants.productId, ids), eq(products.published, true)))
    .groupBy(products.id, brands.id)
  const byId = new Map(rows.map((row) => [row.itemId, row]))
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ groupId, brand, variantNames, ...row }) => {
      const groupIds = groupById.get(groupId)?.path ?? []
      const labels = [...groupIds.map((id) => groupById.get(id)?.name ?? ''), brand ?? '', ...variantNames]
      return { ...row, kind: 'product', groupIds, labels }
    })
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
      description: combos.description,
      outletIds: sql<number[]>`array_agg(${comboOffers.outletId})`,
    })
    .from(combos)
    .innerJoin(comboOffers, eq(comboOffers.comboId, combos.id))
    .where(and(eq(combos.storeId, storeId), eq(combos.published, true), fillsEverySlot))
    .groupBy(combos.id)
    .orderBy(combos.position, combos.id)
  return rows.map((row) => ({ ...row, kind: 'combo', groupIds: [], specials: [], labels: [], skus: [] }))
}

/** Short, because new products come one after another at the end of their group. */
const STEP = 16

const ofKind = (storeId: number, kind: Listing['kind']): SQL | undefined =>
  and(eq(listings.storeId, storeId), eq(listings.kind, kind))

/** Does what `refreshListings` would, when only combos have changed. */
export async function relistCombos(tx: Tx, storeId: number): Promise<void> {
  await raiseCatalogVersion(tx, storeId)
  const before = await unlist(tx, ofKind(storeId, 'combo'))
  await list(tx, storeId, await comboListings(tx, storeId), before)
}

/** Does what `refreshListings` would, when only this product has been added, changed, moved or deleted. */
export async function relistProduct(tx: Tx, storeId: number, productId: number): Promise<void> {
  // A combo is listed only where its parts are sold.
  await relistCombos(tx, storeId)
  const before = await unlist(tx, and(ofKind(storeId, 'product'), eq(listings.itemId, productId)))
  const groups = await groupsOf(tx, storeId)
  const [listed] = await listedProducts(tx, groups, [productId])
  if (!listed) return list(tx, storeId, [], before)
  const menuOrder = await freePlace(tx, storeId, productId, groups)
  if (menuOrder === undefined) return refreshListings(tx, storeId)
  await list(tx, storeId, [toListing(storeId, listed, menuOrder)], before)
}

/** Returns the words that the listings had. */
async function unlist(tx: Tx, which: SQL | undefined): Promise<string[]> {
  const rows = await tx
    .delete(listings)
    .where(which)
    .returning({ words: sql<string[]>`tsvector_to_array(${listings.words})` })
  return rows.flatMap((row) => row.words).filter(isWord)
}

async function list(tx: Tx, storeId: number, rows: Listing[], wordsBefore: string[]): Promise<void> {
  await insertMany(tx, listings, rows)
  const before = new Set(wordsBefore)
  const after = new Set(wordsIn(rows))
  const changed = [...before, ...after].filter((word) => before.has(word) !== after.has(word))
  await reviewVocabulary(tx, storeId, changed)
}

/** A number between the product's neighbours, if one is left. */
async function freePlace(
  tx: Tx,
  storeId: number,
  productId: number,
  groups: PlacedGroup[],
): Promise<number | undefined> {
  const rank = groupRank(groups)
  const own = onlyRow(
    await tx.select({ rank, position: products.position }).from(products).where(eq(products.id, productId)),
  )
  const { last } = onlyRow(
    await tx
      .select({ last: max(listings.menuOrder) })
      .from(listings)
      .innerJoin(products, eq(products.id, listings.itemId))
      .where(
        and(
          ofKind(storeId, 'product'),
          sql`(${rank}, ${products.position}, ${products.id}) < (${own.rank}, ${own.position}, ${productId})`,
        ),
      ),
  )
  const after = last ?? 0
  const { next } = onlyRow(
    await tx
      .select({ next: min(listings.menuOrder) })
      .from(listings)
      .where(and(ofKind(storeId, 'product'), gt(listings.menuOrder, after))),
  )
  const step = next === null ? MENU_GAP : Math.min(STEP, Math.floor((next - after) / 2))
  return step > 0 && after + step <= MAX_ID ? after + step : undefined
}
