import type { ReplyOf } from '../../../contract/endpoint.ts'
import { getPoints } from '../../../contract/points.ts'
import { type Minor, toMinor } from '../../../domain/money.ts'
import type { Query } from '../queries.ts'
import type { StoreApi } from './store.ts'

type WireEntry = ReplyOf<typeof getPoints>['data']['entries'][number]

export interface PointsAccount {
  balance: number
  pointValue: Minor
  spendPerPoint: Minor
  entries: { kind: WireEntry['kind']; points: number; orderNo: string; at: string }[]
}

export function pointsQuery(api: StoreApi, customerId: number): Query<PointsAccount> {
  return {
    key: `points/${customerId}`,
    async load() {
      const { data } = await api.call(getPoints, {})
      return {
        balance: data.balance,
        pointValue: toMinor(data.point_value, api.currency),
        spendPerPoint: toMinor(data.spend_per_point, api.currency),
        entries: data.entries.map(({ kind, points, order_no: orderNo, created_at: at }) => ({
          kind,
          points,
          orderNo,
          at,
        })),
      }
    },
  }
}
