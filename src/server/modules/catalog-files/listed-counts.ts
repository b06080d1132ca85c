// A list that is not one of our exports has no stamp to say which of its counts are old, so the store remembers them.
import { and, eq, inArray } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { insertMany } from '../../platform/db/insert-many.ts'
import { variantIdsOf } from '../catalog/index.ts'
import type { StockCount } from '../inventory/index.ts'
import { listedBefore } from './planning/listed-before.ts'
import type { PlannedProduct, PlannedVariant } from './planning/plan.ts'
import { listedCounts } from './tables.ts'

const BATCH = 1000

/** For a plan that has been saved. A count that changed nothing is remembered too, as it is just as old after a sale. */
export async function rememberListed(
  tx: Tx,
  plan: PlannedProduct[],
  outlets: { id: number }[],
  importId: number | null,
): Promise<void> {
  const countsOf = ({ id, listed }: PlannedVariant): StockCount[] =>
    outlets.flatMap(({ id: outletId }, index) => {
      const stock = listed?.[index]
      return stock === undefined ? [] : { variantId: Number(id), outletId, stock }
    })
  for (let start = 0; start < plan.length; start += BATCH) {
    const variants = plan.slice(start, start + BATCH).flatMap((product) => product.variants)
    const opening = variants.filter(({ isNew }) => isNew).flatMap(countsOf)
    const later = variants.filter(({ isNew }) => !isNew).flatMap(countsOf)
    const repeated = await listedBefore(tx, later)
    const fresh = [...opening, ...later.filter((count) => !repeated.has(count))]
    await insertMany(
      tx,
      listedCounts,
      fresh.map((count) => Object.assign(count, { importId })),
    )
  }
}

export async function forgetListed(tx: Tx, storeId: number, importId: number): Promise<void> {
  await tx
    .delete(listedCounts)
    .where(
      and(inArray(listedCounts.variantId, variantIdsOf(tx, storeId)), eq(listedCounts.importId, importId)),
    )
}
