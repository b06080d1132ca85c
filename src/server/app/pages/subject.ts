import { and, eq } from 'drizzle-orm'
import type { Item } from '../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import type { Route } from '../../../storefront/render.tsx'
import type { Db } from '../../platform/db/database.ts'
import { loadItems } from '../../modules/catalog/load-items.ts'
import { listings } from '../../modules/catalog/tables.ts'
import { type Outlet, outletsOf } from '../../modules/stores/outlets/outlets.ts'

/** What a public page is about. */
export interface Subject {
  outlets: Outlet[]
  /** Undefined on the list of outlets. */
  outlet: Outlet | undefined
  item?: Item
}

/** Null for an item that no outlet sells. One that the named outlet lacks is shown at the first that has it. */
export async function findSubject(
  db: Db,
  storeId: number,
  { name, id = 0 }: Route,
  outletId: string | null,
): Promise<Subject | null> {
  const outlets = (await outletsOf(db, storeId)).filter(({ retired }) => !retired)
  const isNamed = ({ urlId }: Outlet): boolean => urlId === outletId
  if (name !== 'product_detail' && name !== 'combo_detail')
    return { outlets, outlet: outlets.length === 1 ? outlets[0] : outlets.find(isNamed) }

  if (id > MAX_ID) return null
  const kind = name === 'product_detail' ? 'product' : 'combo'
  const [listing] = await db
    .select({ outletIds: listings.outletIds })
    .from(listings)
    .where(and(eq(listings.storeId, storeId), eq(listings.kind, kind), eq(listings.itemId, id)))
  const sellers = outlets.filter((each) => listing?.outletIds.includes(each.id))
  const outlet = sellers.find(isNamed) ?? sellers[0]
  const [item] = outlet ? await loadItems(db, outlet.id, [{ kind, id }]) : []
  return item ? { outlets, outlet, item } : null
}
