import { and, eq, inArray, sql } from 'drizzle-orm'
import { MAX_NAMES_FOUND } from '../../../../contract/console/catalog-names.ts'
import {
  assignCustomerType,
  findMemberNames,
  getCustomer,
  listCustomers,
} from '../../../../contract/console/customers.ts'
import type { Api } from '../../identity/api.ts'
import { pageFrom, pageMeta } from '../../../platform/http/paging.ts'
import { requireUnchanged, versioned } from '../../../platform/http/versions.ts'
import type { Services } from '../../services.ts'
import { recordActivity } from '../../identity/activity/record.ts'
import { everyWord, foundIn, idsIn } from '../../../platform/db/matching.ts'
import { lockCatalog } from '../../catalog/lock-catalog.ts'
import {
  customerDetail,
  customerSummaries,
  listedIn,
  lockOwnMember,
  matching,
} from '../../reports/customers/directory.ts'
import { customers, customerTypes } from '../../identity/customers/tables.ts'
import { customerTypeRoutes, requireType } from './type-routes.ts'

export function customerConsoleRoutes(api: Api, services: Services): void {
  const { db, clock } = services
  customerTypeRoutes(api, services)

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

  api.console(assignCustomerType, ({ staff, params, body }) =>
    db.transact(async (tx) => {
      // So that the type cannot be deleted meanwhile.
      await lockCatalog(tx, staff.store.id)
      const { id, typeId } = await lockOwnMember(tx, staff.store.id, params.id)
      requireUnchanged(versioned({ type_id: typeId }), body)
      const type = body.type_id ? await requireType(tx, staff.store.id, body.type_id) : null
      await tx.update(customers).set({ typeId: body.type_id }).where(eq(customers.id, id))
      const deed = type
        ? { en: `Gave member #${id} the type ${type.name}`, id: `Memberi member #${id} tipe ${type.name}` }
        : { en: `Removed the type of member #${id}`, id: `Menghapus tipe member #${id}` }
      await recordActivity(tx, staff, deed, clock())
      return { data: await customerDetail(tx, staff.store, id) }
    }),
  )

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
