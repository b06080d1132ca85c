import { and, asc, desc, eq, inArray, sql, type SQL } from 'drizzle-orm'
import type { OrderState } from '../../../domain/orders/order-states.ts'
import type { Db } from '../../platform/db/database.ts'
import type { Page } from '../../platform/http/paging.ts'
import { outletTimeZone } from '../stores/index.ts'
import { findOrders, type Order } from './find-orders.ts'
import { normalizeOrderNumber } from './order-number.ts'
import { orders } from './tables.ts'

/** `date` is on the outlet's calendar, as `2026-01-31`. */
export type OrderCondition = { number: string; exact: boolean } | { date: string } | { states: OrderState[] }

export async function listOrdersOf(
  db: Db,
  customerId: number,
  { conditions, page, oldestFirst }: { conditions: OrderCondition[]; page: Page; oldestFirst: boolean },
): Promise<{ rows: Order[]; total: number }> {
  const where = and(eq(orders.customerId, customerId), ...conditions.map(toSql))
  const orderBy = [orders.createdAt, orders.id].map((column) => (oldestFirst ? asc(column) : desc(column)))
  const rows = await findOrders(db, { where, orderBy, limit: page.size, offset: page.offset })
  return { rows, total: await db.$count(orders, where) }
}

function toSql(condition: OrderCondition): SQL {
  if ('states' in condition) return inArray(orders.state, condition.states)
  if ('date' in condition)
    return sql`to_char(${orders.createdAt} at time zone ${outletTimeZone(orders.outletId)}, 'YYYY-MM-DD') = ${condition.date}`
  const number = normalizeOrderNumber(condition.number) || condition.number
  return condition.exact ? eq(orders.number, number) : sql`strpos(${orders.number}, ${number}) > 0`
}
