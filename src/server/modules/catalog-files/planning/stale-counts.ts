import { and, eq, inArray, max, sql } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import { outlets } from '../../stores/outlets/tables.ts'
import { stockMovements } from '../../inventory/tables.ts'
import { CAUSES } from '../causes.ts'
import type { Findings } from '../findings.ts'
import type { PlannedCount, PlannedProduct } from './plan.ts'

/** It grows whenever somebody counts stock or stops tracking it, and not when something is sold. */
export async function lastCountId(db: Db, storeId: number): Promise<number> {
  const [last] = await db
    .select({ id: max(stockMovements.id) })
    .from(stockMovements)
    .innerJoin(outlets, eq(outlets.id, stockMovements.outletId))
    .where(and(eq(outlets.storeId, storeId), inArray(stockMovements.kind, ['count', 'close'])))
  return last?.id ?? 0
}

/**
 * Takes out of the plan each count in an export that would put back what has been sold: an edit that was imported
 * before, or, in a row without a stamp, any number that the stock once stood at.
 */
export async function dropStaleCounts(db: Db, plan: PlannedProduct[], findings: Findings): Promise<void> {
  const doubtful = plan.flatMap((product) =>
    product.variants.flatMap((variant) =>
      variant.counts.flatMap((count) =>
        count.exported ? { product, variant, count, ...count.exported } : [],
      ),
    ),
  )
  if (doubtful.length === 0) return
  const stale = await staleAmong(
    db,
    doubtful.map(({ variant, count }) => ({ ...count, variantId: Number(variant.id) })),
  )
  for (const [index, { product, variant, count, change, row, afterCountId }] of doubtful.entries()) {
    const isUnstamped = afterCountId === null
    if (!stale.has(index) && !(isUnstamped && count.stock === null)) continue
    variant.counts = variant.counts.filter((each) => each !== count)
    product.changes = product.changes.filter((each) => each !== change)
    findings.add((isUnstamped ? CAUSES.maybeOldCount : CAUSES.countedBefore)(change.outlet), row)
  }
}

/** By their places in the list. */
async function staleAmong(db: Db, counts: (PlannedCount & { variantId: number })[]): Promise<Set<number>> {
  const wanted = counts.map(({ variantId, outletId, stock, exported }, place) => ({
    place,
    variant: variantId,
    outlet: outletId,
    stock,
    after: exported?.afterCountId,
  }))
  const rows = await db.select({ place: sql<number>`place` }).from(sql`
    json_to_recordset(${JSON.stringify(wanted)}::text::json)
      as wanted (place integer, variant integer, outlet integer, stock integer, after bigint)
    where exists (
      select from (
        select id, kind, sum(stock_change) over (order by id) as level
        from stock_movements where variant_id = variant and outlet_id = outlet
      ) past
      where (after is null or (id > after and kind in ('count', 'close')))
        and case when kind = 'close' then stock is null else level = stock end
    )`)
  return new Set(rows.map(({ place }) => place))
}
