import { and, eq, gt, inArray, lt } from 'drizzle-orm'
import { BLOCK_HOURS } from '../../../../contract/console/unpaid-orders.ts'
import { MINUTE } from '../../../../domain/time/zoned-time.ts'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { EVERY_SOURCE, orderBlocks } from './tables.ts'

export type Block = typeof orderBlocks.$inferSelect

/** `sources` gives the number of an order from each. Blocking one again starts its time afresh. */
export async function blockSources(
  tx: Tx,
  outletId: number,
  sources: Map<string, string>,
  now: number,
): Promise<void> {
  if (sources.size === 0) return
  const expiresAt = new Date(now + BLOCK_HOURS * 60 * MINUTE)
  const rows = [...sources].map(([source, orderNumber]) => ({ outletId, source, orderNumber, expiresAt }))
  await tx
    .insert(orderBlocks)
    // In key order, so that two people blocking at once cannot deadlock.
    .values(rows.toSorted((a, b) => a.source.localeCompare(b.source)))
    .onConflictDoUpdate({ target: [orderBlocks.outletId, orderBlocks.source], set: { expiresAt } })
}

export function activeBlocks(db: Db, outletIds: number[], now: number): Promise<Block[]> {
  return db
    .select()
    .from(orderBlocks)
    .where(and(inArray(orderBlocks.outletId, outletIds), gt(orderBlocks.expiresAt, new Date(now))))
    .orderBy(orderBlocks.id)
}

export function coversEveryGuest(block: Block): boolean {
  return block.source === EVERY_SOURCE
}

/** Returns how many there were. */
export async function liftBlocks(tx: Tx, outletId: number, ids: number[]): Promise<number> {
  const which = and(eq(orderBlocks.outletId, outletId), inArray(orderBlocks.id, ids))
  return (await tx.delete(orderBlocks).where(which).returning()).length
}

export async function forgetExpiredBlocks(db: Db, now: number): Promise<void> {
  await db.delete(orderBlocks).where(lt(orderBlocks.expiresAt, new Date(now)))
}
