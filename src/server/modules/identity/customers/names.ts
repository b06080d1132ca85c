import { and, eq, inArray } from 'drizzle-orm'
import type { Db } from '../../../platform/db/database.ts'
import { customers, customerTypes } from './tables.ts'

const TABLES = { customer: customers, 'customer type': customerTypes }

/** The store's customers, or their types: all of them, or those among `ids`. */
export function customerNames(
  db: Db,
  kind: keyof typeof TABLES,
  storeId: number,
  ids?: number[],
): Promise<{ id: number; name: string }[]> {
  const table = TABLES[kind]
  return db
    .select({ id: table.id, name: table.name })
    .from(table)
    .where(and(eq(table.storeId, storeId), ids && inArray(table.id, ids)))
    .orderBy(table.id)
}
