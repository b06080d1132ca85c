import type { Tx } from '../../db/database.ts'
import type { Localized } from '../../localized.ts'
import type { Services } from '../../services.ts'
import { recordActivity } from '../activity/record.ts'
import { lockCatalog } from '../catalog/lock-catalog.ts'
import { outletNames } from '../outlets/outlets.ts'
import type { StaffMember } from '../staff/logins.ts'

/** One change to a store's catalogue, which nobody else is changing meanwhile. */
export interface Edit {
  tx: Tx
  store: StaffMember['store']
  outletIds: number[]
  now: number
  record: (deed: Localized) => Promise<void>
}

export function editCatalog<Result>(
  { db, clock }: Services,
  staff: StaffMember,
  work: (edit: Edit) => Promise<Result>,
): Promise<Result> {
  const { store } = staff
  return db.transact(async (tx) => {
    await lockCatalog(tx, store.id)
    const outletIds = (await outletNames(tx, store.id, { retiredToo: true })).map((outlet) => outlet.id)
    const now = clock()
    return work({ tx, store, outletIds, now, record: (deed) => recordActivity(tx, staff, deed, now) })
  })
}
