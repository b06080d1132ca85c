import { and, count, inArray, sql, type SQL } from 'drizzle-orm'
import type { Minor } from '../../../domain/money.ts'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import type { Page } from '../../platform/http/paging.ts'
import { orderIdsWhere, ordersAtOutlets } from '../orders/index.ts'
import type { Refund } from './records.ts'
import { refunds } from './tables.ts'

function owedBy(db: Db, outletIds: number[]): SQL | undefined {
  const theirOrders = orderIdsWhere(db, ordersAtOutlets(outletIds))
  return and(sql`${refunds.status} <> 'refunded'`, inArray(refunds.orderId, theirOrders))
}

export async function owedRefundTotals(
  db: Db,
  outletIds: number[],
): Promise<{ count: number; amount: Minor }> {
  return onlyRow(
    await db
      .select({ count: count(), amount: sql`coalesce(sum(${refunds.amount}), 0)`.mapWith(Number) })
      .from(refunds)
      .where(owedBy(db, outletIds)),
  )
}

export async function owedRefunds(db: Db, outletIds: number[], page: Page): Promise<Refund[]> {
  return db
    .select()
    .from(refunds)
    .where(owedBy(db, outletIds))
    .orderBy(refunds.id)
    .limit(page.size)
    .offset(page.offset)
}
