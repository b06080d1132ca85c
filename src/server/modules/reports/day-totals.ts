import { and, desc, eq, isNotNull, isNull, type SQL, sql, type SQLWrapper } from 'drizzle-orm'
import type { Minor } from '../../../domain/money.ts'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import { orderLines, orders, paidInCash } from '../orders/tables.ts'
import { payments, refunds } from '../payments/tables.ts'
import { type Day, during, soldOn } from './day.ts'

const BEST_SELLER_COUNT = 10

const sum = (value: SQLWrapper): SQL<number> => sql`coalesce(sum(${value}), 0)`.mapWith(Number)

/** A cash order is paid when it is handed over. If it is then cancelled, the money stays until it is given back. */
export async function cashOn(db: Db, day: Day): Promise<{ received: Minor; returned: Minor }> {
  const received = await db
    .select({ amount: sum(orders.total) })
    .from(orders)
    .where(and(during(day, orders.paidAt), paidInCash(orders)))
  const returned = await db
    .select({ amount: sum(refunds.amount) })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .innerJoin(payments, eq(payments.id, refunds.paymentId))
    .where(and(during(day, refunds.updatedAt), isNotNull(refunds.sentBy), isNull(payments.attemptId)))
  return { received: onlyRow(received).amount, returned: onlyRow(returned).amount }
}

export function bestSellersOn(db: Db, day: Day): Promise<{ name: string; count: number; amount: Minor }[]> {
  const name = sql<string>`max(${orderLines.name})`
  const kept = sql`(${orderLines.quantity} - ${orderLines.refundedQuantity})`
  const count = sum(kept)
  const amount = sum(sql`${kept} * ${orderLines.unitPrice}`)
  return db
    .select({ name, count, amount })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(and(soldOn(day), sql`${kept} > 0`))
    .groupBy(orderLines.kind, orderLines.itemId)
    .orderBy(desc(count), desc(amount), name)
    .limit(BEST_SELLER_COUNT)
}
