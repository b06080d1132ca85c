import { getPoints } from '../../../contract/points.ts'
import type { Api } from '../../http/api.ts'
import type { Services } from '../../services.ts'
import { pointBalance, pointEntriesOf } from './ledger.ts'

const ENTRIES_SHOWN = 50

export function pointRoutes(api: Api, { db }: Services): void {
  api.shop(getPoints, async ({ store: { loyalty }, login: { customer }, view }) => ({
    data: {
      balance: await pointBalance(db, customer.id),
      point_value: view.major(loyalty?.pointValue ?? 0),
      spend_per_point: view.major(loyalty?.spendPerPoint ?? 0),
      entries: await pointEntriesOf(db, customer.id, ENTRIES_SHOWN),
    },
  }))
}
