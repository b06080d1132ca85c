import { and, eq, gt, max, min, sql, type SQL } from 'drizzle-orm'
import { MAX_ID } from '../../../domain/limits.ts'
import { onlyRow, type Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { raiseCatalogVersion } from '../stores/index.ts'
import { groupRank, groupsOf, type PlacedGroup } from './groups.ts'
import {
  comboListings,
  listedProducts,
  type Listing,
  MENU_GAP,
  refreshListings,
  toListing,
} from './refresh-listings.ts'
import { listings, products } from './tables.ts'
import { reviewVocabulary } from './vocabulary.ts'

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
  const [listed] = await listedProducts(tx, storeId, groups, eq(products.id, productId))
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
  return rows.flatMap((row) => row.words)
}

async function list(tx: Tx, storeId: number, rows: Listing[], wordsBefore: string[]): Promise<void> {
  await insertMany(tx, listings, rows)
  const before = new Set(wordsBefore)
  const after = new Set(rows.flatMap((row) => row.words))
  await reviewVocabulary(
    tx,
    storeId,
    [...before, ...after].filter((word) => before.has(word) !== after.has(word)),
  )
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
