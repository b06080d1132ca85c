import type { Tx } from '../../../platform/db/database.ts'
import { pointEntries } from './tables.ts'

/** By a member of staff. The customer must be locked since their balance was read. */
export async function adjustBalance(
  tx: Tx,
  adjustment: { customerId: number; points: number; reason: string; staffName: string },
  at: number,
): Promise<void> {
  await tx.insert(pointEntries).values({ ...adjustment, kind: 'adjusted', at: new Date(at) })
}
