import type { View } from '../../../platform/http/view.ts'
import type { Customer } from '../../identity/index.ts'
import { toWireOrder, withDetails } from '../../order-views/index.ts'
import { oldestOrders, ordersOfCustomer } from '../../orders/index.ts'
import { addressesOf } from '../../places/index.ts'
import { pointEntriesOf } from '../../promotions/index.ts'
import type { Services } from '../../services.ts'
import type { Store } from '../../stores/index.ts'
import { describeCustomer } from '../wire.ts'

/** Keeps each query's list of ids short. */
const ORDERS_AT_A_TIME = 500

export async function exportMember(
  { db, clock }: Services,
  store: Store,
  member: Customer,
  view: View,
): Promise<Record<string, unknown>> {
  const all = []
  for (let offset = 0; offset === all.length; offset += ORDERS_AT_A_TIME) {
    const some = await oldestOrders(db, ordersOfCustomer(member.id), { limit: ORDERS_AT_A_TIME, offset })
    all.push(...(await withDetails(db, some)))
  }
  return {
    store: store.name,
    exported_at: new Date(clock()).toISOString(),
    profile: { ...(await describeCustomer(db, member, view)), registered_at: member.createdAt.toISOString() },
    addresses: await addressesOf(db, member.id),
    points: await pointEntriesOf(db, member.id),
    orders: all.map((order) => toWireOrder(order, 'owner', view)),
  }
}
