import { eq, sql } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { products } from './tables.ts'

/** `changes` is by product. They are applied in key order so that two orders cannot deadlock. */
export async function changeSoldCounts(tx: Tx, changes: Map<number, number>): Promise<void> {
  for (const [id, change] of [...changes].toSorted(([a], [b]) => a - b)) {
    await tx
      .update(products)
      .set({ soldCount: sql`greatest(0, ${products.soldCount} + ${change})` })
      .where(eq(products.id, id))
  }
}
