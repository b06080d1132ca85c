import { and, eq, lt, notInArray } from 'drizzle-orm'
import type { Db, Tx } from '../../platform/db/database.ts'
import type { Services } from '../services.ts'
import type { GoingLive } from '../stores/index.ts'
import { oneTimeCodes } from './codes/tables.ts'
import { forgetEndedLogins } from './customers/logins.ts'
import { customers } from './customers/tables.ts'
import { keyedWrites } from './idempotency/tables.ts'
import { invites, passwordLinks, staffLogins } from './staff/tables.ts'
import { whatsappRecipients } from './whatsapp/tables.ts'

export async function discardCodes(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  await tx.delete(oneTimeCodes).where(eq(oneTimeCodes.storeId, storeId))
}

/** Their points, addresses and logins go by cascade. */
export async function discardCustomers(tx: Tx, _: Services, { storeId, kept }: GoingLive): Promise<void> {
  await tx
    .delete(customers)
    .where(and(eq(customers.storeId, storeId), notInArray(customers.id, kept.customerIds)))
  await tx.delete(keyedWrites).where(eq(keyedWrites.storeId, storeId))
}

export async function forgetExpiredCredentials(db: Db, now: number): Promise<void> {
  await forgetEndedLogins(db, now)
  for (const table of [keyedWrites, staffLogins, invites, passwordLinks, oneTimeCodes, whatsappRecipients]) {
    await db.delete(table).where(lt(table.expiresAt, new Date(now)))
  }
}
