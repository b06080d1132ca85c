import type { Db } from '../../../platform/db/database.ts'
import { countsSeenBefore } from '../../inventory/index.ts'
import { CAUSES } from '../causes.ts'
import type { Findings } from '../findings.ts'
import type { PlannedProduct } from './plan.ts'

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
  const stale = await countsSeenBefore(
    db,
    doubtful.map(({ variant, count, afterCountId }) => ({
      ...count,
      afterCountId,
      variantId: Number(variant.id),
    })),
  )
  for (const [index, { product, variant, count, change, row, afterCountId }] of doubtful.entries()) {
    const isUnstamped = afterCountId === null
    if (!stale.has(index) && !(isUnstamped && count.stock === null)) continue
    variant.counts = variant.counts.filter((each) => each !== count)
    product.changes = product.changes.filter((each) => each !== change)
    findings.add((isUnstamped ? CAUSES.maybeOldCount : CAUSES.countedBefore)(change.outlet), row)
  }
}
