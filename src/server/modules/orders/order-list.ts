import { and, asc, count, desc, eq, inArray, type SQL, sql } from 'drizzle-orm'
import { isActive, ORDER_STATES } from '../../../domain/orders/order-states.ts'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import { invalidField } from '../../platform/http/api-error.ts'
import type { Page } from '../../platform/http/paging.ts'
import type { Condition } from '../../platform/http/search-conditions.ts'
import { outlets } from '../stores/outlets/tables.ts'
import { findOrders, type Order } from './find-orders.ts'
import { normalizeOrderNumber } from './order-number.ts'
import { ALL_STATES } from './states.ts'
import { orders } from './tables.ts'

type OrderCondition = Condition<'order_no' | 'status_mark' | 'order_date'>

export async function listOrdersOf(
  db: Db,
  customerId: number,
  { conditions, page, oldestFirst }: { conditions: OrderCondition[]; page: Page; oldestFirst: boolean },
): Promise<{ rows: Order[]; total: number }> {
  const where = and(eq(orders.customerId, customerId), ...conditions.map(toSql))
  const orderBy = [orders.createdAt, orders.id].map((column) => (oldestFirst ? asc(column) : desc(column)))
  const rows = await findOrders(db, { where, orderBy, limit: page.size, offset: page.offset })
  const { total } = onlyRow(
    await db
      .select({ total: count() })
      .from(orders)
      .innerJoin(outlets, eq(outlets.id, orders.outletId))
      .where(where),
  )
  return { rows, total }
}

function toSql({ column, exact, text }: OrderCondition): SQL {
  if (column === 'order_no') {
    const number = normalizeOrderNumber(text) || text
    return exact ? eq(orders.number, number) : sql`strpos(${orders.number}, ${number}) > 0`
  }
  if (column === 'order_date') {
    if (!/^\d{4}-\d\d-\d\d$/.test(text)) {
      throw invalidField('search_text', {
        en: 'for order_date must be a date such as 2026-01-31',
        id: 'untuk order_date harus berupa tanggal, misalnya 2026-01-31',
      })
    }
    return sql`to_char(${orders.createdAt} at time zone (${outlets.schedule} ->> 'timeZone'), 'YYYY-MM-DD') = ${text}`
  }
  const states = ALL_STATES.filter((state) =>
    text === 'active' ? isActive(state) : text === ORDER_STATES[state].filter || text === state,
  )
  if (states.length > 0) return inArray(orders.state, states)
  const allowed = ['active', ...new Set(ALL_STATES.map((state) => ORDER_STATES[state].filter))].join(', ')
  throw invalidField('search_text', {
    en: `for status_mark must be one of: ${allowed}`,
    id: `untuk status_mark harus salah satu dari: ${allowed}`,
  })
}
