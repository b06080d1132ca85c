import type { Tx } from '../../platform/db/database.ts'
import type { Localized } from '../../platform/text/localized.ts'
import type { Services } from '../services.ts'
import { recordActivity } from '../identity/activity/record.ts'
import { lockCatalog } from '../catalog/lock-catalog.ts'
import type { Once } from '../identity/idempotency/apply-once.ts'
import { outletNames } from '../stores/outlets/outlets.ts'
import type { StaffMember } from '../identity/staff/logins.ts'

/** One change to a store's catalogue, which nobody else is changing meanwhile. */
export interface Edit {
  tx: Tx
  store: StaffMember['store']
  outletIds: number[]
  now: number
  record: (deed: Localized) => Promise<void>
}

export function editCatalog<Result>(
  services: Services,
  staff: StaffMember,
  work: (edit: Edit) => Promise<Result>,
): Promise<Result> {
  return editCatalogOnce(services, staff, (change) => services.db.transact(change), work)
}

/** For a keyed write, whose transaction is the one that `once` opens. */
export function editCatalogOnce<Result>(
  { clock }: Services,
  staff: StaffMember,
  once: Once<Result>,
  work: (edit: Edit) => Promise<Result>,
): Promise<Result> {
  const { store } = staff
  return once(async (tx) => {
    await lockCatalog(tx, store.id)
    const outletIds = (await outletNames(tx, store.id, { retiredToo: true })).map((outlet) => outlet.id)
    const now = clock()
    return work({ tx, store, outletIds, now, record: (deed) => recordActivity(tx, staff, deed, now) })
  })
}
