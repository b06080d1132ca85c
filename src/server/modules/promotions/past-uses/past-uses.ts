import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { keyedHash } from '../../../platform/secrets/tokens.ts'
import type { Customer } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import type { GoingLive } from '../../stores/index.ts'
import { pastUses } from './tables.ts'

type Kind = 'promotion' | 'voucher'
type Person = Pick<Customer, 'storeId' | 'phone'>

export interface Use {
  kind: Kind
  id: number
  phone: string
}

/** The uses that this number had under deleted accounts. It sends nothing for no ids. */
export async function pastUsesOf(
  db: Db,
  secret: string,
  { storeId, phone }: Person,
  kind: Kind,
  ids: number[],
): Promise<(id: number) => number> {
  if (ids.length === 0 || !phone) return () => 0
  const hashFor = (id: number): string => hashOf(secret, { kind, id, phone })
  const rows = await db
    .select()
    .from(pastUses)
    .where(and(eq(pastUses.storeId, storeId), inArray(pastUses.hash, ids.map(hashFor))))
  return (id) => rows.find(({ hash }) => hash === hashFor(id))?.uses ?? 0
}

export async function addPastUses(tx: Tx, secret: string, storeId: number, uses: Use[]): Promise<void> {
  const counts = new Map<string, number>()
  for (const hash of uses.map((use) => hashOf(secret, use))) counts.set(hash, (counts.get(hash) ?? 0) + 1)
  if (counts.size === 0) return
  await tx
    .insert(pastUses)
    .values([...counts].map(([hash, count]) => ({ storeId, hash, uses: count })))
    .onConflictDoUpdate({
      target: [pastUses.storeId, pastUses.hash],
      set: { uses: sql`${pastUses.uses} + excluded.uses` },
    })
}

export async function discardPastUses(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  await tx.delete(pastUses).where(eq(pastUses.storeId, storeId))
}

function hashOf(secret: string, { kind, id, phone }: Use): string {
  return keyedHash(secret, `used ${kind} ${id} ${phone}`, 'base64url')
}
