import { and, eq } from 'drizzle-orm'
import type { Db, Tx } from '../../../platform/db/database.ts'
import type { Refusal } from '../../../providers/payments/gateway.ts'
import type { Attempt } from '../records.ts'
import { gatewayRefusals } from './tables.ts'

type Tried = Pick<Attempt, 'method' | 'bank'>

export async function recordRefusal(
  tx: Tx,
  storeId: number,
  { method, bank }: Tried,
  refusal: Refusal,
  now: number,
): Promise<void> {
  const latest = { ...refusal, refusedAt: new Date(now), acceptedSince: false }
  await tx
    .insert(gatewayRefusals)
    .values({ storeId, channel: bank ?? method, ...latest })
    .onConflictDoUpdate({ target: [gatewayRefusals.storeId, gatewayRefusals.channel], set: latest })
}

/** What one gateway or account refused says nothing of the next. */
export async function forgetRefusals(db: Db, storeId: number): Promise<void> {
  await db.delete(gatewayRefusals).where(eq(gatewayRefusals.storeId, storeId))
}

export async function recordAcceptance(tx: Tx, storeId: number, { method, bank }: Tried): Promise<void> {
  await tx
    .update(gatewayRefusals)
    .set({ acceptedSince: true })
    .where(
      and(
        eq(gatewayRefusals.storeId, storeId),
        eq(gatewayRefusals.channel, bank ?? method),
        eq(gatewayRefusals.acceptedSince, false),
      ),
    )
}
