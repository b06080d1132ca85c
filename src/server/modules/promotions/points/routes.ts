import { eq } from 'drizzle-orm'
import { getPoints } from '../../../../contract/shop/points.ts'
import { pageFrom, pageMeta } from '../../../platform/http/paging.ts'
import type { Api } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { pointBalance, pointEntriesOf } from './ledger.ts'
import { pointEntries } from './tables.ts'

const PAGE_SIZE = 50

export function pointRoutes(api: Api, { db }: Services): void {
  api.shop(getPoints, async ({ store: { loyalty }, login: { customer }, view, query }) => {
    const page = pageFrom(query, PAGE_SIZE)
    return {
      data: {
        balance: await pointBalance(db, customer.id),
        point_value: view.major(loyalty?.pointValue ?? 0),
        spend_per_point: view.major(loyalty?.spendPerPoint ?? 0),
        entries: await pointEntriesOf(db, customer.id, page),
      },
      meta: pageMeta(page, await db.$count(pointEntries, eq(pointEntries.customerId, customer.id))),
    }
  })
}
