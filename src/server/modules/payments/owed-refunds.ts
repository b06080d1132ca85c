import { and, count, eq, inArray, type SQL, sql } from 'drizzle-orm'
import type { Minor } from '../../../domain/money.ts'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import type { Page } from '../../platform/http/paging.ts'
import { orders } from '../orders/tables.ts'
import type { Refund } from './records.ts'
import { refunds } from './tables.ts'

function owedBy(outletIds: number[]): SQL | undefined {
  return and(sql`${refunds.status} <> 'refunded'`, inArray(orders.outletId, outletIds))
}

export async function owedRefundTotals(
  db: Db,
  outletIds: number[],
): Promise<{ count: number; amount: Minor }> {
  return onlyRow(
    await db
      .select({ count: count(), amount: sql`coalesce(sum(${refunds.amount}), 0)`.mapWith(Number) })
      .from(refunds)
      .innerJoin(orders, eq(orders.id, refunds.orderId))
      .where(owedBy(outletIds)),
  )
}

export async function owedRefunds(db: Db, outletIds: number[], page: Page): Promise<Refund[]> {
  const rows = await db
    .select({ refund: refunds })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(owedBy(outletIds))
    .orderBy(refunds.id)
    .limit(page.size)
    .offset(page.offset)
  return rows.map((row) => row.refund)
}
