import { desc, inArray } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import type { StockCount } from '../../inventory/index.ts'
import { listedCounts } from '../tables.ts'

const BATCH = 1000

/** Those of the counts that are what a list last gave for their variant and outlet. */
export async function listedBefore<Count extends StockCount>(db: Db, counts: Count[]): Promise<Set<Count>> {
  const { id, variantId, outletId, stock } = listedCounts
  const keyOf = (count: StockCount): string => `${count.variantId} ${count.outletId} ${count.stock}`
  const repeated = new Set<Count>()
  for (let start = 0; start < counts.length; start += BATCH) {
    const batch = counts.slice(start, start + BATCH)
    const latest = await db
      .selectDistinctOn([variantId, outletId], { variantId, outletId, stock })
      .from(listedCounts)
      .where(inArray(variantId, [...new Set(batch.map((count) => count.variantId))]))
      .orderBy(variantId, outletId, desc(id))
    const known = new Set(latest.map(keyOf))
    for (const count of batch) if (known.has(keyOf(count))) repeated.add(count)
  }
  return repeated
}
