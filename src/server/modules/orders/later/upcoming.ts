import { and, asc, count, eq, gt, gte, inArray, isNull, lt, sql, type SQL } from 'drizzle-orm'
import { addDays } from '../../../../domain/time/zoned-time.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { Page } from '../../../platform/http/paging.ts'
import { outletTimeZone } from '../../stores/index.ts'
import type { OrderLine, OrderRow } from '../find-orders.ts'
import { hasOrders } from '../order-rows.ts'
import { isToBeMadeLater, orderLines, orders } from '../tables.ts'

/** On its own outlet's clock. */
const wallTime = sql`(${orders.scheduledFor} at time zone ${outletTimeZone(sql`orders.outlet_id`)})`
const dayOfOrder = sql<string>`to_char(${wallTime}, 'YYYY-MM-DD')`
/** Staff see a held step as taken. */
const shownState = sql`coalesce(${orders.heldStep}->>'state', ${orders.state})`

function toBeMadeAt(outletIds: number[]): SQL | undefined {
  return and(
    inArray(orders.outletId, outletIds),
    isToBeMadeLater(orders),
    sql`${shownState} in ('waiting_confirmation_resto', 'processed')`,
  )
}

function toBeMadeOn(outletIds: number[], date: string): SQL | undefined {
  return and(
    toBeMadeAt(outletIds),
    // The day lies between these in every time zone, which lets the index find it.
    gte(orders.scheduledFor, new Date(addDays(date, -1))),
    lt(orders.scheduledFor, new Date(addDays(date, 2))),
    eq(dayOfOrder, date),
  )
}

export function hasUpcoming(db: Db, outletIds: number[]): Promise<boolean> {
  return hasOrders(db, toBeMadeAt(outletIds))
}

/** Each day that has orders still to be made, soonest first. */
export function upcomingDays(
  db: Db,
  outletIds: number[],
): Promise<{ date: string; orders: number; unanswered: number }[]> {
  const unanswered = sql`count(*) filter (where ${shownState} <> 'processed')`.mapWith(Number)
  return db
    .select({ date: dayOfOrder, orders: count(), unanswered })
    .from(orders)
    .where(toBeMadeAt(outletIds))
    .groupBy(sql`1`)
    .orderBy(sql`1`)
}

/** Soonest first. */
export async function upcomingIds(
  db: Db,
  outletIds: number[],
  date: string,
  page: Page,
): Promise<{ ids: number[]; total: number }> {
  const where = toBeMadeOn(outletIds, date)
  const rows = await db
    .select({ id: orders.id })
    .from(orders)
    .where(where)
    .orderBy(asc(orders.scheduledFor), asc(orders.id))
    .limit(page.size)
    .offset(page.offset)
  return { ids: rows.map(({ id }) => id), total: await db.$count(orders, where) }
}

export interface Booking extends Pick<OrderRow, 'id' | 'number' | 'customerName' | 'customerPhone'> {
  time: Date
}

/** Paid or not, the orders that are promised for a time still to come and are not ready, soonest first. */
export function bookingsAt(db: Db, outletId: number, now: number): Promise<Booking[]> {
  const { id, number, customerName, customerPhone } = orders
  const time = sql`coalesce(${orders.scheduledFor}, ${orders.readyAt})`
  return db
    .select({ id, number, customerName, customerPhone, time: time.mapWith(orders.readyAt) })
    .from(orders)
    .where(
      and(
        eq(orders.outletId, outletId),
        gt(time, new Date(now).toISOString()),
        isNull(orders.sittingId),
        inArray(shownState, ['waiting_for_payment', 'waiting_confirmation_resto', 'processed']),
      ),
    )
    .orderBy(time, id)
}

export interface LineToMake {
  order: Pick<OrderRow, 'number' | 'notes'> & { time: string }
  line: OrderLine
}

/** The lines of a day's accepted orders, soonest first. */
export function linesToMake(db: Db, outletIds: number[], date: string): Promise<LineToMake[]> {
  const time = sql<string>`to_char(${wallTime}, 'HH24:MI')`
  return db
    .select({ order: { number: orders.number, notes: orders.notes, time }, line: orderLines })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(and(toBeMadeOn(outletIds, date), sql`${shownState} = 'processed'`))
    .orderBy(asc(orders.scheduledFor), asc(orders.id), asc(orderLines.position))
}
