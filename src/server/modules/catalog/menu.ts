import { and, arrayContains, eq, not, sql, type SQL } from 'drizzle-orm'
import { LRUCache } from 'lru-cache'
import { type Item, type ProductGroup, type Special, SPECIALS } from '../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import { invalidField } from '../../platform/http/api-error.ts'
import type { Condition } from '../../platform/http/search-conditions.ts'
import { fold, wordsOf } from '../../platform/text/search-text.ts'
import { groupsOf } from './groups.ts'
import type { ItemRef } from './load-items.ts'
import { listings } from './tables.ts'
import { forgivingQuery, prefixQuery } from './vocabulary.ts'

type Filter = { name: string; exact: boolean } | { groupId: number } | { special: Special; wanted: boolean }

/** One outlet's part of one version of a store's catalogue. */
export interface MenuScope {
  storeId: number
  catalogVersion: number
  outletId: number
}

const MAX_TYPED_WORDS = 10
const MAX_SUGGESTIONS = 100
/** About 16 MB. Each list also counts for the room that its key takes. */
const MAX_REMEMBERED_IDS = 2_000_000

/**
 * Says which items a list holds, and in what order. That changes only with the catalogue's version, so the ids
 * are remembered, and the last page of a long list costs what the first does. Prices and stock are not kept here.
 */
export class Menu {
  readonly #db: Db
  readonly #remembered = new LRUCache<string, number[]>({
    maxSize: MAX_REMEMBERED_IDS,
    sizeCalculation: (ids, key) => ids.length + key.length,
  })

  constructor(db: Db) {
    this.#db = db
  }

  /** In menu order. */
  itemIds(scope: MenuScope, kind: Item['kind'], filters: Filter[]): Promise<number[]> {
    return this.#remember([scope, kind, filters], async () => {
      const where = and(eq(listings.kind, kind), await this.#matching(scope, filters))
      // JSON, because the drivers parse it many times faster than an array or as many rows.
      const ids = sql<number[] | null>`json_agg(${listings.itemId} order by ${listings.menuOrder})`
      return onlyRow(await this.#db.select({ ids }).from(listings).where(where)).ids ?? []
    })
  }

  /** The groups with something on sale in or under them. */
  async groups(scope: MenuScope): Promise<ProductGroup[]> {
    const ids = await this.#remember([scope, 'groups'], async () => {
      const rows = await this.#db
        .selectDistinct({ id: sql<number>`unnest(${listings.groupIds})` })
        .from(listings)
        .where(await this.#matching(scope, []))
      return rows.map((row) => row.id)
    })
    const stocked = new Set(ids)
    return (await groupsOf(this.#db, scope.storeId)).filter((group) => stocked.has(group.id))
  }

  /** The runs of one group's own products in a list that is in menu order. The ungrouped have id 0. */
  async sections(scope: MenuScope, filters: Filter[]): Promise<{ id: number; offset: number }[]> {
    const pairs = await this.#remember([scope, 'sections', filters], async () => {
      const id = sql<number>`coalesce(${listings.groupIds}[cardinality(${listings.groupIds})], 0)`
      const rows = await this.#db
        .select({ id, size: sql<number>`count(*)::integer` })
        .from(listings)
        .where(and(eq(listings.kind, 'product'), await this.#matching(scope, filters)))
        .groupBy(id)
        .orderBy(sql`min(${listings.menuOrder})`)
      return rows.flatMap((row) => [row.id, row.size])
    })
    const sections = []
    for (let index = 0, offset = 0; index < pairs.length; index += 2) {
      sections.push({ id: pairs[index] ?? 0, offset })
      offset += pairs[index + 1] ?? 0
    }
    return sections
  }

  /** Best first: names that start with the text, then names with its words as typed, then the shortest. */
  async suggestions(scope: MenuScope, filters: Filter[]): Promise<ItemRef[]> {
    const text = filters.map((filter) => ('name' in filter ? filter.name : '')).join(' ')
    const words = wordsOf(text).slice(0, MAX_TYPED_WORDS)
    const rank = [
      sql`starts_with(${listings.foldedName}, ${fold(text)}) desc`,
      ...(words.length > 0 ? [sql`${listings.words} @@ ${prefixQuery(words)}::tsquery desc`] : []),
      sql`octet_length(${listings.foldedName})`,
    ]
    return this.#db
      .select({ kind: listings.kind, id: listings.itemId })
      .from(listings)
      .where(await this.#matching(scope, filters))
      .orderBy(...(filters.length > 0 ? rank : []), listings.menuOrder)
      .limit(MAX_SUGGESTIONS)
  }

  async #matching({ storeId, outletId }: MenuScope, filters: Filter[]): Promise<SQL | undefined> {
    const conditions = await Promise.all(filters.map((filter) => this.#condition(storeId, filter)))
    return and(eq(listings.storeId, storeId), sql`${outletId} = any(${listings.outletIds})`, ...conditions)
  }

  async #condition(storeId: number, filter: Filter): Promise<SQL> {
    if ('groupId' in filter) return arrayContains(listings.groupIds, [filter.groupId])
    if ('special' in filter) {
      const isSpecial = arrayContains(listings.specials, [filter.special])
      return filter.wanted ? isSpecial : not(isSpecial)
    }
    if (filter.exact) return eq(listings.foldedName, fold(filter.name))
    const words = wordsOf(filter.name).slice(0, MAX_TYPED_WORDS)
    // Only signs, such as `%`: they are looked for as they stand.
    if (words.length === 0)
      return sql`strpos(${listings.foldedName}, ${fold(filter.name) || filter.name}) > 0`
    return sql`${listings.words} @@ ${await forgivingQuery(this.#db, storeId, words)}::tsquery`
  }

  async #remember(question: unknown[], answer: () => Promise<number[]>): Promise<number[]> {
    const key = JSON.stringify(question)
    const known = this.#remembered.get(key)
    if (known) return known
    const ids = await answer()
    this.#remembered.set(key, ids)
    return ids
  }
}

export function toFilter({ column, exact, text }: Condition<string>): Filter {
  if (column === 'name') return { name: text, exact }
  const special = SPECIALS.find((each) => column === `is_${each}`)
  if (special) {
    if (text === '0' || text === '1') return { special, wanted: text === '1' }
    throw invalidField('search_text', {
      en: `for ${column} must be 0 or 1`,
      id: `untuk ${column} harus 0 atau 1`,
    })
  }
  if (/^\d+$/.test(text) && Number(text) <= MAX_ID) return { groupId: Number(text) }
  throw invalidField('search_text', {
    en: `for ${column} must be a group's id`,
    id: `untuk ${column} harus berupa id kategori`,
  })
}
