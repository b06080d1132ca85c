import { and, asc, desc, inArray, sql } from 'drizzle-orm'
import { isActive } from '../../../domain/order-states.ts'
import type { Db } from '../../db/database.ts'
import { findOrders, type Order } from './find-orders.ts'
import { ALL_STATES, isHandedOver } from './states.ts'
import { orders } from './tables.ts'

const MAX_WAITING = 1000
const RECENT_COUNT = 20

const WAITING = ALL_STATES.filter(
  (state) => isActive(state) && !isHandedOver(state) && state !== 'waiting_for_payment',
)
const DONE = ALL_STATES.filter((state) => !isActive(state) || isHandedOver(state))

export async function boardOrders(db: Db, outletIds: number[]): Promise<Order[]> {
  if (outletIds.length === 0) return []
  const waiting = await findOrders(db, {
    where: and(inArray(orders.outletId, outletIds), inArray(orders.state, WAITING)),
    orderBy: [asc(orders.createdAt), asc(orders.id)],
    limit: MAX_WAITING,
  })
  // The newest few of each outlet and state come straight off the index, however long the history is.
  const candidates = sql`(
    select latest.id
    from unnest(${sql.param(outletIds)}::integer[]) as outlet(id), unnest(${sql.param(DONE)}::text[]) as done(state),
    lateral (
      select id from ${orders} where outlet_id = outlet.id and state = done.state
      order by moved_at desc, id desc limit ${RECENT_COUNT}
    ) as latest
  )`
  const recent = await findOrders(db, {
    where: inArray(orders.id, candidates),
    orderBy: [desc(orders.movedAt), desc(orders.id)],
    limit: RECENT_COUNT,
  })
  // An order that moved between the two queries is in both, and the later one is right.
  return [...waiting.filter(({ id }) => !recent.some((order) => order.id === id)), ...recent]
}

/** Being prepared, though nobody at the outlet need have seen it. */
export function isSelfAccepted({ state, logs }: Order): boolean {
  return state === 'processed' && logs.some((log) => log.event === 'accept' && log.actor === 'system')
}
