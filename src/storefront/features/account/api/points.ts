import type { ReplyOf } from '../../../../contract/endpoint.ts'
import { getPoints } from '../../../../contract/shop/points.ts'
import { type Minor, toMinor } from '../../../../domain/money.ts'
import { type PagedQuery, pagedQuery } from '../../../runtime/paging.ts'
import type { Query } from '../../../runtime/queries.ts'
import type { StoreApi } from '../../../runtime/store.ts'

type WireEntry = ReplyOf<typeof getPoints>['data']['entries'][number]

export interface PointsAccount {
  balance: number
  pointValue: Minor
  spendPerPoint: Minor
}

export interface PointEntry {
  /** Its place in the member's ledger, counted from the oldest. */
  id: number
  kind: WireEntry['kind']
  points: number
  orderNo: string
  at: string
}

export function pointsQuery(api: StoreApi, customerId: number): Query<PointsAccount> {
  return {
    key: `points/${customerId}`,
    async load() {
      const { data } = await api.call(getPoints, { query: { per_page: 1 } })
      return {
        balance: data.balance,
        pointValue: toMinor(data.point_value, api.currency),
        spendPerPoint: toMinor(data.spend_per_point, api.currency),
      }
    },
  }
}

export function pointEntriesQuery(api: StoreApi, customerId: number): PagedQuery<PointEntry> {
  return pagedQuery(`points/${customerId}/entries`, async (page) => {
    const { data, meta } = await api.call(getPoints, { query: { page } })
    const newest = meta.total - (page - 1) * meta.per_page
    const rows = data.entries.map(({ kind, points, order_no: orderNo, created_at: at }, index) => ({
      id: newest - index,
      kind,
      points,
      orderNo,
      at,
    }))
    return { rows, total: meta.total, hasMore: page < meta.last_page }
  })
}
