import { and, count, eq, inArray, max, min, or, sql, type SQL } from 'drizzle-orm'
import type { WireItemRow } from '../../../../contract/console/catalog-fields.ts'
import { toMajor } from '../../../../domain/money.ts'
import { type Db, onlyRow } from '../../../platform/db/database.ts'
import { everyWord, foundIn } from '../../../platform/db/matching.ts'
import { pageFrom, pageMeta, type PageMeta } from '../../../platform/http/paging.ts'
import { groupRank, groupsOf } from '../groups.ts'
import { comboOffers, combos, products, variantOffers, variants } from '../tables.ts'
import type { Edit } from './edit.ts'

interface Query {
  page?: number
  per_page?: number
  search?: string
  group_id?: number
}

interface ItemPage {
  data: WireItemRow[]
  meta: PageMeta
}

interface PriceRange {
  id: number
  lowest: number | null
  highest: number | null
}

const PAGE_SIZE = 30

export async function productPage(db: Db, store: Edit['store'], query: Query): Promise<ItemPage> {
  const page = pageFrom(query, PAGE_SIZE)
  const groups = await groupsOf(db, store.id)
  const { group_id: groupId } = query
  const branch = groupId ? groups.filter((group) => group.path.includes(groupId)) : undefined
  const where = and(
    eq(products.storeId, store.id),
    branch &&
      inArray(
        products.groupId,
        branch.map((group) => group.id),
      ),
    productMatches(query.search),
  )
  const { total } = onlyRow(await db.select({ total: count() }).from(products).where(where))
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
  const ranges = await db
    .select({ id: variants.productId, lowest: min(variantOffers.price), highest: max(variantOffers.price) })
    .from(variants)
    .innerJoin(variantOffers, eq(variantOffers.variantId, variants.id))
    .where(
      inArray(
        variants.productId,
        rows.map((row) => row.id),
      ),
    )
    .groupBy(variants.productId)
  const data = rows.map((row) => ({
    ...toRow(row, ranges, store.currency),
    group_name: groups.find((group) => group.id === row.groupId)?.name ?? null,
  }))
  return { data, meta: pageMeta(page, total) }
}

export async function comboPage(db: Db, store: Edit['store'], query: Query): Promise<ItemPage> {
  const page = pageFrom(query, PAGE_SIZE)
  const where = and(
    eq(combos.storeId, store.id),
    everyWord(query.search, (word) => foundIn(word, combos.name)),
  )
  const { total } = onlyRow(await db.select({ total: count() }).from(combos).where(where))
  const rows = await db
    .select()
    .from(combos)
    .where(where)
    .orderBy(combos.position, combos.id)
    .limit(page.size)
    .offset(page.offset)
  const ranges = await db
    .select({ id: comboOffers.comboId, lowest: min(comboOffers.price), highest: max(comboOffers.price) })
    .from(comboOffers)
    .where(
      inArray(
        comboOffers.comboId,
        rows.map((row) => row.id),
      ),
    )
    .groupBy(comboOffers.comboId)
  return { data: rows.map((row) => toRow(row, ranges, store.currency)), meta: pageMeta(page, total) }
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
