import { and, eq, inArray, type SQLWrapper } from 'drizzle-orm'
import { normalizePhone } from '../../../../domain/phone.ts'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { prepared, type Slots } from '../../../platform/db/prepared.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { customers, customerTypes } from './tables.ts'

export type Customer = typeof customers.$inferSelect

export function customerIdsOf(db: Db, storeId: number): SQLWrapper {
  return db.select({ id: customers.id }).from(customers).where(eq(customers.storeId, storeId))
}

export function requirePhone(typed: string): string {
  const phone = normalizePhone(typed)
  if (!phone) throw new ApiError('INVALID_PHONE')
  return phone
}

export async function addCustomer(
  db: Db,
  details: Omit<typeof customers.$inferInsert, 'createdAt'>,
  now: number,
): Promise<Customer> {
  const row = { ...details, createdAt: new Date(now) }
  return onlyRow(await db.insert(customers).values(row).returning())
}

const addGuest = prepared(
  (
    db,
    { storeId, name, phone, createdAt }: Slots<Pick<Customer, 'storeId' | 'name' | 'phone' | 'createdAt'>>,
  ) => db.insert(customers).values({ storeId, kind: 'guest', name, phone, createdAt }).returning(),
)

export async function createGuest(
  db: Db,
  storeId: number,
  guest: { name: string; phone: string },
  now: number,
): Promise<Customer> {
  const phone = requirePhone(guest.phone)
  return onlyRow(await addGuest(db, { storeId, name: guest.name, phone, createdAt: new Date(now) }))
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
  changes: Partial<Pick<Customer, 'name' | 'email' | 'phone' | 'photo' | 'passwordHash' | 'typeId'>>,
): Promise<Customer> {
  const [customer] = await db.update(customers).set(changes).where(eq(customers.id, id)).returning()
  if (!customer) throw new ApiError('TOKEN_INVALID')
  return customer
}

/** Their logins, codes, addresses, points and photo go by cascade. */
export async function deleteCustomer(tx: Tx, id: number): Promise<void> {
  await tx.delete(customers).where(eq(customers.id, id))
}

export async function countCustomers(db: Db, storeId: number): Promise<number> {
  return db.$count(customers, eq(customers.storeId, storeId))
}

const TABLES = { customer: customers, 'customer type': customerTypes }

/** The store's customers, or their types: all of them, or those among `ids`. */
export function customerNames(
  db: Db,
  kind: keyof typeof TABLES,
  storeId: number,
  ids?: number[],
): Promise<{ id: number; name: string }[]> {
  const table = TABLES[kind]
  return db
    .select({ id: table.id, name: table.name })
    .from(table)
    .where(and(eq(table.storeId, storeId), ids && inArray(table.id, ids)))
    .orderBy(table.id)
}
