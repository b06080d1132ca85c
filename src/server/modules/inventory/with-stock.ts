import { and, eq, inArray, type SQLWrapper } from 'drizzle-orm'
import type { Item } from '../../../domain/catalog/catalog.ts'
import { type Stock, UNTRACKED } from '../../../domain/catalog/stock.ts'
import type { Db } from '../../platform/db/database.ts'
import { isAnyOf, prepared, type Slots } from '../../platform/db/prepared.ts'
import type { StockLevel } from './ledger.ts'
import { stockLevels } from './tables.ts'

export const levelsAt = prepared(
  (db, { outletId, variantIds }: Slots<{ outletId: number; variantIds: number[] }>) =>
    db
      .select()
      .from(stockLevels)
      .where(and(eq(stockLevels.outletId, outletId), isAnyOf(stockLevels.variantId, variantIds))),
)

/** At every outlet. */
export function levelsOf(db: Db, variantIds: number[] | SQLWrapper): Promise<StockLevel[]> {
  return db.select().from(stockLevels).where(inArray(stockLevels.variantId, variantIds))
}

/** Fills in the outlet's stock on items fresh from the catalogue, in one query and without a lock. */
export async function withStock<Items extends (Item | undefined)[]>(
  db: Db,
  outletId: number,
  items: Items,
): Promise<Items> {
  const parts = items.flatMap((item): [number, Stock][] =>
    item?.kind === 'combo'
      ? item.slots.flat().map((choice) => [choice.variantId, choice])
      : (item?.variants ?? []).map((variant) => [variant.id, variant]),
  )
  if (parts.length === 0) return items
  const levels = await levelsAt(db, { outletId, variantIds: parts.map(([id]) => id) })
  const stockOf = stockByVariant(levels)
  for (const [id, part] of parts) Object.assign(part, stockOf(id))
  return items
}

/** The same for the parts of a cart's lines, from levels that the caller has locked. */
export function applyLevels(parts: (Stock & { variantId: number })[], levels: StockLevel[]): void {
  const stockOf = stockByVariant(levels)
  for (const part of parts) Object.assign(part, stockOf(part.variantId))
}

function stockByVariant(levels: StockLevel[]): (variantId: number) => Omit<Stock, 'soldOut'> {
  const tracked = new Map(
    levels.map(({ variantId, stock, held }) => [variantId, { tracked: true, stock, held }]),
  )
  return (variantId) => tracked.get(variantId) ?? UNTRACKED
}
