import type { Traffic } from '../../../../domain/orders/unpaid-orders.ts'
import { MINUTE } from '../../../../domain/time/zoned-time.ts'
import { onlyRow, type Tx } from '../../../platform/db/database.ts'
import { EVERY_SOURCE } from './tables.ts'

const REMEMBER_CANCELLED = 60 * MINUTE

export interface TrafficQuery {
  customerId: number
  /** Null asks about the customer alone. */
  outletId: number | null
  source: string | null
  isCash: boolean
  /** The order being judged, if it exists already. */
  orderId: number | null
}

export interface HeldItem {
  variantId: number
  stock: number
  source: number
  outlet: number
}

export interface TrafficRow extends Traffic {
  /** The customer's other unpaid orders, at any outlet. */
  ownOrders: number
  held: HeldItem[]
}

/** One statement, because it is on every order's path. The caps themselves keep its rows few. */
const TRAFFIC = `
  with unverified as (
    select id, placed_from = $3 as is_near, (payment_method = 'CD') = $4 as is_alike from orders
    where outlet_id = $2 and by_guest and paid_at is null and id is distinct from $5
      and state in ('waiting_for_payment', 'waiting_confirmation_resto', 'processed')
      and (state <> 'processed' or not exists(
        select from order_logs where order_id = orders.id and event = 'accept' and actor = 'staff'
      ))
  ), cancelled as (
    select id, placed_from = $3 as is_near, payment_method = 'CD' as is_cash from orders
    where outlet_id = $2 and by_guest and paid_at is null and state = 'cancelled' and moved_at > $6
  ), held as (
    select variant_id, sum(held_change) as outlet, coalesce(sum(held_change) filter (where is_near), 0) as source
    from unverified, lateral (
      select variant_id, held_change from stock_movements where order_id = unverified.id and kind = 'hold' offset 0
    ) as holds
    group by variant_id
  )
  select
    (
      select count(*)::integer from orders
      where customer_id = $1 and paid_at is null and state not in ('completed', 'cancelled') and id is distinct from $5
    ) as "ownOrders",
    (
      select json_build_object('source', count(*) filter (where is_near), 'outlet', count(*))
      from unverified where is_alike
    ) as open,
    (
      select json_build_object('source', count(*) filter (where is_near), 'outlet', count(*))
      from cancelled where is_cash
    ) as cancelled,
    (
      select coalesce(sum((select sum(quantity) from order_lines where order_id = cancelled.id)), 0)::integer
      from cancelled
      where is_near and exists(select from order_logs where order_id = cancelled.id and state = 'cancelled' and actor = 'staff')
    ) as "rejectedUnits",
    exists(
      select from order_blocks where outlet_id = $2 and source in ($3, '${EVERY_SOURCE}') and expires_at > $7
    ) as "isBlocked",
    (
      select coalesce(json_agg(json_build_object(
        'variantId', variant_id, 'stock', stock, 'source', least(source, level.held), 'outlet', least(outlet, level.held)
      )), '[]')
      from held join stock_levels level using (variant_id) where outlet_id = $2
    ) as held`

export async function readTraffic(tx: Tx, query: TrafficQuery, now: number): Promise<TrafficRow> {
  const { customerId, outletId, source, isCash, orderId } = query
  const times = [now - REMEMBER_CANCELLED, now].map((time) => new Date(time).toISOString())
  const { rows } = await tx.executePrepared(TRAFFIC, [
    customerId,
    outletId,
    source,
    isCash,
    orderId,
    ...times,
  ])
  return onlyRow(rows as TrafficRow[])
}
