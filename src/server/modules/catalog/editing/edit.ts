import type { Tx } from '../../../platform/db/database.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { type Once, recordActivity, type StaffMember } from '../../identity/index.ts'
import { publish, type Services } from '../../services.ts'
import { outletNames } from '../../stores/index.ts'
import { lockCatalog } from '../lock-catalog.ts'

export interface CatalogEntry {
  storeId: number
  kind: 'product' | 'combo' | 'group' | 'brand'
  id: number
  name: string
}

declare module '../../services.ts' {
  interface Events {
    /** It is about to be deleted. A subscriber that still needs it throws a refusal. */
    catalogEntryDeleting: CatalogEntry
  }
}

/** One change to a store's catalogue, which nobody else is changing meanwhile. */
export interface Edit {
  tx: Tx
  store: StaffMember['store']
  outletIds: number[]
  now: number
  record: (action: Localized) => Promise<void>
  announceDeleting: (kind: CatalogEntry['kind'], entry: { id: number; name: string }) => Promise<void>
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
  services: Services,
  staff: StaffMember,
  once: Once<Result>,
  work: (edit: Edit) => Promise<Result>,
): Promise<Result> {
  const { store } = staff
  return once(async (tx) => {
    await lockCatalog(tx, store.id)
    const outletIds = (await outletNames(tx, store.id, { retiredToo: true })).map((outlet) => outlet.id)
    const now = services.clock()
    return work({
      tx,
      store,
      outletIds,
      now,
      record: (action) => recordActivity(tx, staff, action, now),
      announceDeleting: (kind, { id, name }) =>
        publish(tx, services, 'catalogEntryDeleting', { storeId: store.id, kind, id, name }),
    })
  })
}
