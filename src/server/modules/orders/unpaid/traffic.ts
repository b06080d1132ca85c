import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import type { Traffic } from '../../../../domain/orders/unpaid-orders.ts'
import { DIRECT_METHODS } from '../../../../domain/payments/direct-payment.ts'
import { CASH } from '../../../../domain/payments/settlement.ts'
import { MINUTE } from '../../../../domain/time/zoned-time.ts'
import { onlyRow, type Tx } from '../../../platform/db/database.ts'
import { NO_TABLE, prepared, type Slots, withKeptPlan } from '../../../platform/db/prepared.ts'
import { orders } from '../tables.ts'
import { EVERY_SOURCE } from './tables.ts'
import { IS_UNPAID, IS_UNVERIFIED } from './unverified.ts'

const REMEMBER_CANCELLED = 60 * MINUTE

interface TrafficQuery {
  customerId: number
  /** Null asks about the customer alone. */
  outletId: number | null
  source: string | null
  /** Or direct, which is counted with cash. */
  isCash: boolean
  /** The order being judged, if it exists already. */
  orderId: number | null
}

export interface UnpaidTraffic<Held> extends Traffic {
  /** The customer's other unpaid orders, at any outlet. */
  ownOrders: number
  held: Held
}

/**
 * One statement, because it is on every order's path. The caps themselves keep its rows few. `heldBy` adds the stock
 * that the outlet's unverified orders hold.
 */
export function trafficReader<Held>(
  heldBy: (orders: SQL, outletId: SQLWrapper) => SQL<Held>,
): (tx: Tx, query: TrafficQuery, now: number) => Promise<UnpaidTraffic<Held>> {
  const read = prepared((db, slots: Slots<TrafficQuery & { since: string; now: string }>) => {
    const { isCash } = slots
    const outletId = sql`${slots.outletId}::integer`
    const customerId = sql`${slots.customerId}::integer`
    const source = sql`${slots.source}::text`
    const now = sql`${slots.now}::timestamptz`
    const orderId = sql`${slots.orderId}::integer`
    const since = sql`${slots.since}::timestamptz`
    const traffic = sql<UnpaidTraffic<Held>>`(
      with unverified as (
        select id, placed_from = ${source} as is_near, (payment_method in ${[CASH, ...DIRECT_METHODS]}) = ${isCash} as is_alike
        from orders
        where outlet_id = ${outletId} and ${sql.raw(IS_UNVERIFIED)} and id is distinct from ${orderId}
      ), cancelled as (
        select id, placed_from = ${source} as is_near, payment_method = ${CASH} as is_cash from orders
        where outlet_id = ${outletId} and by_guest and paid_at is null and state = 'cancelled' and moved_at > ${since}
          and not changed_in_parts
          and (pay_later = 0 or not exists(select from order_logs where order_id = orders.id and event = 'pay_deposit'))
      )
      select json_build_object(
        'ownOrders', (
          select count(*) from orders
          where customer_id = ${customerId} and ${sql.raw(IS_UNPAID)} and state not in ('completed', 'cancelled')
            and id is distinct from ${orderId}
        ),
        'open', (
          select json_build_object('source', count(*) filter (where is_near), 'outlet', count(*))
          from (
            select is_near from unverified where is_alike
            union all select placed_from = ${source} from orders
            where ${isCash} and outlet_id = ${outletId} and claimed_at is not null and state = 'cancelled' and by_guest
          ) alike
        ),
        'cancelled', (
          select json_build_object('source', count(*) filter (where is_near), 'outlet', count(*))
          from cancelled where is_cash
        ),
        'rejectedUnits', (
          select coalesce(sum((select sum(quantity) from order_lines where order_id = cancelled.id)), 0)
          from cancelled where is_near and exists(
            select from order_logs where order_id = cancelled.id and state = 'cancelled' and actor = 'staff'
          )
        ),
        'isBlocked', exists(
          select from order_blocks
          where outlet_id = ${outletId} and source in (${source}, ${EVERY_SOURCE}) and expires_at > ${now}
        ),
        'held', ${heldBy(sql`unverified`, outletId)}
      )
    )`
    return db.select({ traffic }).from(NO_TABLE)
  })
  return async (tx, query, now) => {
    const times = {
      since: new Date(now - REMEMBER_CANCELLED).toISOString(),
      now: new Date(now).toISOString(),
    }
    return onlyRow(await withKeptPlan(tx, () => read(tx, { ...query, ...times }))).traffic
  }
}

export async function markSuspect(tx: Tx, orderId: number): Promise<void> {
  await tx.update(orders).set({ suspect: true }).where(eq(orders.id, orderId))
}
