import type { Db } from '../../../platform/db/database.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { activity } from './tables.ts'

/** A member of staff, or a command. */
export interface StaffActor {
  id?: number
  name: string
  store: { id: number }
}

/** `deed` reads like "Changed the price of Americano at Kemang". Record it in the transaction that does it. */
export async function recordActivity(db: Db, doer: StaffActor, deed: Localized, now: number): Promise<void> {
  await db
    .insert(activity)
    .values({ storeId: doer.store.id, staffId: doer.id, staffName: doer.name, deed, at: new Date(now) })
}
