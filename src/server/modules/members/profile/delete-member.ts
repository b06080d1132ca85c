import { and, eq, inArray, or, sql } from 'drizzle-orm'
import type { Destination } from '../../../../domain/fulfilment/fulfilment.ts'
import { onlyRow, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { lockCustomer } from '../../identity/customers/customers.ts'
import { customers } from '../../identity/customers/tables.ts'
import { UNDER_WAY } from '../../orders/states.ts'
import { orderLines, orders } from '../../orders/tables.ts'
import { forgetPayer } from '../../payments/forget.ts'
import { registrations } from '../tables.ts'

/** The same in every language. */
const NO_NAME = '—'

/** The district stays. */
const NO_ADDRESS: Partial<Destination> = { name: NO_NAME, street: '', note: '', postalCode: '', point: null }

/** Logins, codes, addresses and the photo go with the row. Orders stay, for the merchant's books. */
export async function deleteMember(tx: Tx, memberId: number, now: number): Promise<void> {
  // Placing an order takes the same lock, so none can slip in after the check.
  const member = await lockCustomer(tx, memberId)
  if (!member) return
  const { storeId, phone, email } = member
  const theirs = eq(orders.customerId, memberId)
  if (await tx.$count(orders, and(theirs, inArray(orders.state, UNDER_WAY))))
    throw new ApiError('ORDERS_UNDER_WAY')
  await forgetPayer(tx, memberId)

  const nobody = onlyRow(
    await tx
      .insert(customers)
      .values({ storeId, kind: 'guest', name: NO_NAME, phone: '', createdAt: new Date(now) })
      .returning(),
  )
  await tx
    .update(orderLines)
    .set({ note: '' })
    .where(inArray(orderLines.orderId, tx.select({ id: orders.id }).from(orders).where(theirs)))
  // The fingerprint is a hash of the notes, among other things.
  const blanks = {
    customerName: NO_NAME,
    customerPhone: '',
    notes: '',
    trackingToken: null,
    cartFingerprint: '',
    placedFrom: null,
    destination: sql`${orders.destination} || ${JSON.stringify(NO_ADDRESS)}::text::jsonb`,
  }
  await tx
    .update(orders)
    .set({ ...blanks, customerId: nobody.id })
    .where(theirs)

  const namesThem = or(eq(registrations.phone, phone), email ? eq(registrations.email, email) : undefined)
  await tx.delete(registrations).where(and(eq(registrations.storeId, storeId), namesThem))
  await tx.delete(customers).where(eq(customers.id, memberId))
}
