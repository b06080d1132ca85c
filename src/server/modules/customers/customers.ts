import { normalizePhone } from '../../../domain/phone.ts'
import { type Db, onlyRow } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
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
