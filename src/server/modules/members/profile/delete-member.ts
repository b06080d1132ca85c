import { and, eq, or } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import { deleteCustomer, lockCustomer } from '../../identity/index.ts'
import { publish, type Services } from '../../services.ts'
import { registrations } from '../tables.ts'

export async function deleteMember(tx: Tx, services: Services, memberId: number): Promise<void> {
  // Placing an order takes the same lock, so none can slip in after the check for orders under way.
  const member = await lockCustomer(tx, memberId)
  if (!member) return
  const { storeId, phone, email } = member
  await publish(tx, services, 'memberDeleting', { storeId, customerId: memberId, at: services.clock() })

  const namesThem = or(eq(registrations.phone, phone), email ? eq(registrations.email, email) : undefined)
  await tx.delete(registrations).where(and(eq(registrations.storeId, storeId), namesThem))
  await deleteCustomer(tx, memberId)
}
