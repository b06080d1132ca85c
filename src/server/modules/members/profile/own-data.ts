import { and, eq, or } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import type { View } from '../../../platform/http/view.ts'
import { type Customer, deleteCustomer, lockCustomer } from '../../identity/index.ts'
import { toWireOrder, withDetails } from '../../order-views/index.ts'
import { oldestOrders, ordersOfCustomer } from '../../orders/index.ts'
import { addressesOf } from '../../places/index.ts'
import { pointEntriesOf } from '../../promotions/index.ts'
import { publish, type Services } from '../../services.ts'
import type { Store } from '../../stores/index.ts'
import { registrations } from '../tables.ts'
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

export async function deleteMember(tx: Tx, services: Services, memberId: number): Promise<void> {
  // Placing an order takes the same lock, so none can slip in after the check for orders under way.
  const member = await lockCustomer(tx, memberId)
  if (!member) return
  const { storeId, phone, email } = member
  await publish(tx, services, 'memberDeleting', {
    storeId,
    customerId: memberId,
    phone,
    at: services.clock(),
  })

  const namesThem = or(eq(registrations.phone, phone), email ? eq(registrations.email, email) : undefined)
  await tx.delete(registrations).where(and(eq(registrations.storeId, storeId), namesThem))
  await deleteCustomer(tx, memberId)
}
