import { createHmac } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import type { Db, Tx } from '../../../platform/db/database.ts'
import type { Customer, DeletedMember } from '../../identity/index.ts'
import { hasOrdered, phonesWelcomed } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import type { GoingLive } from '../../stores/index.ts'
import { welcomedPhones } from './tables.ts'

/** Neither their account nor their number has an order that stands. */
export async function isNewcomer(db: Db, secret: string, member: Customer): Promise<boolean> {
  if (await hasOrdered(db, member)) return false
  const { storeId, phone } = member
  const isTheirs = and(
    eq(welcomedPhones.storeId, storeId),
    eq(welcomedPhones.hash, hashOf(secret, storeId, phone)),
  )
  return (await db.$count(welcomedPhones, isTheirs)) === 0
}

/** Otherwise deleting an account and registering again would earn the discount afresh. */
export async function rememberWelcome(
  tx: Tx,
  { secret }: Services,
  { storeId, customerId, phone: current }: DeletedMember,
): Promise<void> {
  const used = await phonesWelcomed(tx, customerId)
  // They may have changed their number since.
  const rows = (used.length > 0 ? [...used, current] : []).map((phone) => ({
    storeId,
    hash: hashOf(secret, storeId, phone),
  }))
  if (rows.length > 0) await tx.insert(welcomedPhones).values(rows).onConflictDoNothing()
}

export async function discardWelcomes(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  await tx.delete(welcomedPhones).where(eq(welcomedPhones.storeId, storeId))
}

function hashOf(secret: string, storeId: number, phone: string): string {
  return createHmac('sha256', secret).update(`welcomed ${storeId} ${phone}`).digest('base64url')
}
