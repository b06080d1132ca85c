import { sql } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { lockCatalog } from './editing/edit.ts'
import { refreshListings } from './listings.ts'
import { addonOffers, comboOffers, variantOffers } from './tables.ts'

/** Makes a new outlet sell what another of the store's does, at its prices, untracked and with nothing sold out. */
export async function copyMenu(
  tx: Tx,
  storeId: number,
  fromOutletId: number,
  toOutletId: number,
): Promise<void> {
  await lockCatalog(tx, storeId)
  const copies = [
    [variantOffers, sql`variant_id, price, market_price`],
    [comboOffers, sql`combo_id, price, market_price`],
    [addonOffers, sql`addon_id, price`],
  ] as const
  for (const [table, columns] of copies) {
    await tx.execute(sql`insert into ${table} (outlet_id, ${columns})
      select ${toOutletId}::integer, ${columns} from ${table} where outlet_id = ${fromOutletId}
      on conflict do nothing`)
  }
  await refreshListings(tx, storeId)
}
