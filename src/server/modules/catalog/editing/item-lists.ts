import { and, eq, inArray, max, min, or, sql, type SQL } from 'drizzle-orm'
import type { WireItemRow } from '../../../../contract/console/catalog-fields.ts'
import { findCatalogNames, MAX_NAMES_FOUND } from '../../../../contract/console/catalog-names.ts'
import { browseCombos } from '../../../../contract/console/combos.ts'
import { browseProducts } from '../../../../contract/console/products.ts'
import type { RequestOf } from '../../../../contract/endpoint.ts'
import { toMajor } from '../../../../domain/money.ts'
import type { Db } from '../../../platform/db/database.ts'
import { everyWord, foundIn, idsIn } from '../../../platform/db/matching.ts'
import { type Paged, pageFrom, pageMeta } from '../../../platform/http/paging.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { groupRank, groupsOf } from '../groups.ts'
import { NAMED_TABLES } from '../names.ts'
import { comboOffers, combos, products, variantOffers, variants } from '../tables.ts'
import type { Edit } from './edit.ts'

type Query = RequestOf<typeof browseProducts>['query']

interface PriceRange {
  id: number
  lowest: number | null
  highest: number | null
}

const PAGE_SIZE = 30

export function listRoutes(api: Api, { db }: Services): void {
  api.console(browseProducts, ({ staff, query }) => productPage(db, staff.store, query))
  api.console(browseCombos, ({ staff, query }) => comboPage(db, staff.store, query))

  api.console(findCatalogNames, async ({ staff, query }) => {
    const table = NAMED_TABLES[query.kind]
    const ids = idsIn(query.ids)
    const data = await db
      .select({ id: table.id, name: table.name })
      .from(table)
      .where(
        and(
          eq(table.storeId, staff.store.id),
          ids && inArray(table.id, ids),
          everyWord(query.search, (word) => foundIn(word, table.name)),
        ),
      )
      .orderBy(sql`lower(${table.name})`, table.id)
      .limit(ids?.length ?? MAX_NAMES_FOUND)
    return { data }
  })
}

async function productPage(db: Db, store: Edit['store'], query: Query): Promise<Paged<WireItemRow>> {
  const page = pageFrom(query, PAGE_SIZE)
  const groups = await groupsOf(db, store.id)
  const { group_id: groupId } = query
  const branchIds = groupId
    ? groups.filter(({ path }) => path.includes(groupId)).map(({ id }) => id)
    : undefined
  const where = and(
    eq(products.storeId, store.id),
    branchIds && inArray(products.groupId, branchIds),
    productMatches(query.search),
  )
  const rows = await db
    .select({
      id: products.id,
      name: products.name,
      photos: products.photos,
      published: products.published,
      groupId: products.groupId,
    })
    .from(products)
    .where(where)
    .orderBy(groupRank(groups), products.position, products.id)
    .limit(page.size)
    .offset(page.offset)
  const ids = rows.map((row) => row.id)
  const ranges = await db
    .select({ id: variants.productId, lowest: min(variantOffers.price), highest: max(variantOffers.price) })
    .from(variants)
    .innerJoin(variantOffers, eq(variantOffers.variantId, variants.id))
    .where(inArray(variants.productId, ids))
    .groupBy(variants.productId)
  const data = rows.map((row) => ({
    ...toRow(row, ranges, store.currency),
    group_name: groups.find((group) => group.id === row.groupId)?.name ?? null,
  }))
  return { data, meta: pageMeta(page, await db.$count(products, where)) }
}

async function comboPage(db: Db, store: Edit['store'], query: Query): Promise<Paged<WireItemRow>> {
  const page = pageFrom(query, PAGE_SIZE)
  const where = and(
    eq(combos.storeId, store.id),
    everyWord(query.search, (word) => foundIn(word, combos.name)),
  )
  const rows = await db
    .select()
    .from(combos)
    .where(where)
    .orderBy(combos.position, combos.id)
    .limit(page.size)
    .offset(page.offset)
  const ids = rows.map((row) => row.id)
  const ranges = await db
    .select({ id: comboOffers.comboId, lowest: min(comboOffers.price), highest: max(comboOffers.price) })
    .from(comboOffers)
    .where(inArray(comboOffers.comboId, ids))
    .groupBy(comboOffers.comboId)
  return {
    data: rows.map((row) => toRow(row, ranges, store.currency)),
    meta: pageMeta(page, await db.$count(combos, where)),
  }
}

function toRow(
  item: Pick<typeof combos.$inferSelect, 'id' | 'name' | 'photos' | 'published'>,
  ranges: PriceRange[],
  currency: string,
): WireItemRow {
  const { id, name, photos, published } = item
  const range = ranges.find((each) => each.id === id)
  const major = (amount: number | null = null): number | null =>
    amount === null ? null : toMajor(amount, currency)
  return {
    id,
    name,
    photo: photos[0] ?? null,
    published,
    group_name: null,
    lowest_price: major(range?.lowest),
    highest_price: major(range?.highest),
  }
}

/** By its name, or a variant's name or SKU. */
function productMatches(search: string | undefined): SQL | undefined {
  return everyWord(search, (word) =>
    or(
      foundIn(word, products.name),
      sql`${products.id} in (select ${variants.productId} from ${variants} where ${foundIn(word, variants.name, variants.sku)})`,
    ),
  )
}
