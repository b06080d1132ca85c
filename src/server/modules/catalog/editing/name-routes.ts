import { and, eq, inArray, sql } from 'drizzle-orm'
import { findCatalogNames, MAX_NAMES_FOUND } from '../../../../contract/console/catalog-names.ts'
import { everyWord, foundIn, idsIn } from '../../../platform/db/matching.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { brands, combos, productGroups, products } from '../tables.ts'

const TABLES = { product: products, combo: combos, group: productGroups, brand: brands }

export function nameRoutes(api: Api, { db }: Services): void {
  api.console(findCatalogNames, async ({ staff, query }) => {
    const table = TABLES[query.kind]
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
