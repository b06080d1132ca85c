import type { Item } from '../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import type { Route } from '../../../storefront/render.tsx'
import { loadItems, sellersOf } from '../../modules/catalog/index.ts'
import { withStock } from '../../modules/inventory/index.ts'
import { type Outlet, outletsOf } from '../../modules/stores/index.ts'
import type { Db } from '../../platform/db/database.ts'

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
  const sellerIds = await sellersOf(db, storeId, { kind, id })
  const sellers = outlets.filter((each) => sellerIds.includes(each.id))
  const outlet = sellers.find(isNamed) ?? sellers[0]
  const [item] = outlet ? await withStock(db, outlet.id, await loadItems(db, outlet.id, [{ kind, id }])) : []
  return item ? { outlets, outlet, item } : null
}
