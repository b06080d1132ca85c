import type { WireChange } from '../../../../contract/console/catalog-files.ts'
import type { Db } from '../../../platform/db/database.ts'
import { countsSeenBefore } from '../../inventory/index.ts'
import { CAUSES } from '../causes.ts'
import { listedBefore } from './listed-before.ts'
import type { PlannedCount, PlannedProduct, PlannedVariant, PlanTerms } from './plan.ts'

interface Recount {
  product: PlannedProduct
  variant: PlannedVariant
  count: PlannedCount
  change: WireChange
}

/** The counts that would replace what the store has. */
function recountsIn(plan: PlannedProduct[]): Recount[] {
  return plan.flatMap((product) =>
    product.variants.flatMap((variant) =>
      variant.counts.flatMap((count) =>
        count.change ? { product, variant, count, change: count.change } : [],
      ),
    ),
  )
}

function drop({ product, variant, count, change }: Recount): void {
  variant.counts = variant.counts.filter((each) => each !== count)
  product.changes = product.changes.filter((each) => each !== change)
}

/**
 * Takes out of the plan each count in an export that would put back what has been sold: an edit that was imported
 * before, or, in a row without a stamp, any number that the stock once stood at.
 */
export async function dropStaleCounts(
  db: Db,
  plan: PlannedProduct[],
  { findings }: PlanTerms,
): Promise<void> {
  const doubtful = recountsIn(plan).flatMap((recount) =>
    recount.count.exported ? { ...recount, ...recount.count.exported } : [],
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
  for (const [index, recount] of doubtful.entries()) {
    const { count, change, row, afterCountId } = recount
    const isUnstamped = afterCountId === null
    if (!stale.has(index) && !(isUnstamped && count.stock === null)) continue
    drop(recount)
    findings.add((isUnstamped ? CAUSES.maybeOldCount : CAUSES.countedBefore)(change.outlet), row)
  }
}

/** The same for a plain list, in which a count is old if a list gave it last time too. Says whether any was. */
export async function dropRepeatedCounts(
  db: Db,
  plan: PlannedProduct[],
  { findings, outlets }: PlanTerms,
): Promise<boolean> {
  const listed = recountsIn(plan).flatMap((recount) => {
    const {
      variant,
      count: { outletId },
    } = recount
    const stock = variant.listed?.[outlets.findIndex(({ id }) => id === outletId)]
    return stock === undefined ? [] : { recount, variantId: Number(variant.id), outletId, stock }
  })
  const repeated = [...(await listedBefore(db, listed))].map(({ recount }) => recount)
  repeated.forEach(drop)
  const names = [...new Set(repeated.map(({ product }) => product.fields.name))]
  if (names.length > 0) findings.add(CAUSES.listedBefore(names))
  return names.length > 0
}
