import { and, eq, inArray, sql } from 'drizzle-orm'
import { MAX_NAMES_FOUND } from '../../../../contract/console/catalog-names.ts'
import { findMemberNames, getCustomer, listCustomers } from '../../../../contract/console/customers.ts'
import { everyWord, foundIn, idsIn } from '../../../platform/db/matching.ts'
import { pageFrom, pageMeta } from '../../../platform/http/paging.ts'
import { customers, customerTypes } from '../../identity/customers/tables.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { customerDetail, customerSummaries, listedIn, matching } from './directory.ts'

export function directoryRoutes(api: Api, { db }: Services): void {
  api.console(listCustomers, async ({ staff: { store }, query }) => {
    const page = pageFrom(query)
    const where = and(
      listedIn(store.id),
      matching(query.search),
      query.kind && eq(customers.kind, query.kind),
      query.type_id ? eq(customers.typeId, query.type_id) : undefined,
    )
    return {
      data: await customerSummaries(db, store, where, page),
      meta: pageMeta(page, await db.$count(customers, where)),
    }
  })

  api.console(getCustomer, async ({ staff, params, query }) => ({
    data: await customerDetail(db, staff.store, params.id, query),
  }))

  api.console(findMemberNames, async ({ staff, query: { kind, search, ids: list } }) => {
    const ids = idsIn(list)
    const table = kind === 'member' ? customers : customerTypes
    const name = kind === 'member' ? sql<string>`name || ' · ' || phone` : customerTypes.name
    const isWanted =
      kind === 'member'
        ? and(eq(customers.kind, 'member'), matching(search))
        : everyWord(search, (word) => foundIn(word, customerTypes.name))
    const data = await db
      .select({ id: table.id, name })
      .from(table)
      .where(and(eq(table.storeId, staff.store.id), ids && inArray(table.id, ids), isWanted))
      .orderBy(sql`lower(${table.name})`, table.id)
      .limit(ids?.length ?? MAX_NAMES_FOUND)
    return { data }
  })
}
