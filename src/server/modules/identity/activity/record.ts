import type { Db } from '../../../platform/db/database.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { activity } from './tables.ts'

/** A member of staff, or a command. */
export interface StaffActor {
  id?: number
  name: string
  store: { id: number }
}

/** `action` reads like "Changed the price of Americano at Kemang". Record it in the transaction that does it. */
export async function recordActivity(
  db: Db,
  actor: StaffActor,
  action: Localized,
  now: number,
): Promise<void> {
  await db
    .insert(activity)
    .values({ storeId: actor.store.id, staffId: actor.id, staffName: actor.name, action, at: new Date(now) })
}
