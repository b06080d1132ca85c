import { and, eq, notInArray, sql } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import { addonOffers, comboOffers, variantOffers } from '../tables.ts'
import type { Offer } from './checks.ts'

export const OFFERS = {
  product: { table: variantOffers, of: variantOffers.variantId },
  addon: { table: addonOffers, of: addonOffers.addonId },
  combo: { table: comboOffers, of: comboOffers.comboId },
}

const price = sql`excluded.price`
const marketPrice = sql`excluded.market_price`

/** Leaves the sold-out marks as staff set them. */
export async function replaceOffers(
  tx: Tx,
  kind: keyof typeof OFFERS,
  id: number,
  offers: Offer[],
): Promise<void> {
  const { table, of } = OFFERS[kind]
  const prices = { price, ...(kind !== 'addon' && { marketPrice }) }
  await tx.delete(table).where(
    and(
      eq(of, id),
      notInArray(
        table.outletId,
        offers.map((offer) => offer.outletId),
      ),
    ),
  )
  await tx
    .insert(table)
    // Each table takes the one id that it has a column for.
    .values(offers.map((offer) => ({ ...offer, variantId: id, addonId: id, comboId: id })))
    .onConflictDoUpdate({
      target: [of, table.outletId],
      set: prices,
    })
}
