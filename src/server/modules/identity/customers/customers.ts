import { eq, inArray } from 'drizzle-orm'
import { normalizePhone } from '../../../../domain/phone.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { prepared, type Slots } from '../../../platform/db/prepared.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { customers } from './tables.ts'

export type Customer = typeof customers.$inferSelect

export async function createGuest(
  db: Db,
  storeId: number,
  guest: { name: string; phone: string },
  now: number,
): Promise<Customer> {
  const phone = normalizePhone(guest.phone)
  if (!phone) throw new ApiError('INVALID_PHONE')
  const row = { storeId, kind: 'guest', name: guest.name, phone, createdAt: new Date(now) } as const
  return onlyRow(await db.insert(customers).values(row).returning())
}

const lockedCustomers = prepared((db, { id }: Slots<{ id: number }>) =>
  db.select().from(customers).where(eq(customers.id, id)).for('no key update'),
)

/** Makes changes to one customer, and to what they own, take turns. Undefined if they have gone meanwhile. */
export async function lockCustomer(tx: Tx, id: number): Promise<Customer | undefined> {
  return (await lockedCustomers(tx, { id }))[0]
}

/** In the order of their ids, so that two callers cannot each wait for the other. */
export async function lockCustomers(tx: Tx, ...ids: number[]): Promise<void> {
  await tx
    .select({ id: customers.id })
    .from(customers)
    .where(inArray(customers.id, ids))
    .orderBy(customers.id)
    .for('no key update')
}

export async function updateCustomer(
  db: Db,
  id: number,
  changes: Partial<Pick<Customer, 'name' | 'email' | 'phone' | 'photo'>>,
): Promise<Customer> {
  const [customer] = await db.update(customers).set(changes).where(eq(customers.id, id)).returning()
  if (!customer) throw new ApiError('TOKEN_INVALID')
  return customer
}
