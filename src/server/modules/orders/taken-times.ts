import { TRAITS } from '../../../domain/fulfilment/traits.ts'
import { SLOT } from '../../../domain/time/slots.ts'
import { type Db, rowsOf } from '../../platform/db/database.ts'

// Nothing is counted ahead of time, so cancelling, refunding or moving an order frees its place by itself.
import { IS_UNVERIFIED } from './unpaid/unverified.ts'

export interface Period {
  outletId: number
  from: number
  to: number
  /** Whose unverified orders to count apart, as `held`. */
  guest?: Guest
}

export interface Guest {
  customerId: number
  /** Their network. */
  source: string | null
}

/** Spelled as in the index `orders_time`. */
const TIME = 'coalesce(pick_up_at, ready_at)'
const IN_PERIOD = `outlet_id = $1 and state <> 'cancelled' and ${TIME} between $2::timestamptz and $3::timestamptz`

/** The guest's own, or from their network. */
const IS_HELD = `${IS_UNVERIFIED} and (customer_id = $4::integer or placed_from = $5::text)`

const SCHEDULABLE = Object.entries(TRAITS).flatMap(([kind, { schedulable }]) => (schedulable ? kind : []))

function valuesOf({ outletId, from, to, guest }: Period): unknown[] {
  return [
    outletId,
    new Date(from).toISOString(),
    new Date(to).toISOString(),
    guest?.customerId ?? null,
    guest?.source ?? null,
  ]
}

/** By the half hour that each must be made by. Only kinds of order that could have chosen another time count. */
export function ordersBySlot(
  db: Db,
  period: Period,
): Promise<{ slot: number; orders: number; held: number }[]> {
  return rowsOf(
    db,
    `select (ceil(extract(epoch from ${TIME}) * 1000 / ${SLOT}) * ${SLOT})::float8 as slot, count(*)::integer as orders,
       (count(*) filter (where ${IS_HELD}))::integer as held
     from orders where ${IN_PERIOD} and fulfilment = any($6::text::text[]) group by 1`,
    [...valuesOf(period), `{${SCHEDULABLE.join()}}`],
  )
}

/** Alone or in combos. An order with no chosen time counts on the day that it is started. */
export function unitsByDay(
  db: Db,
  period: Period,
  timeZone: string,
  productIds: number[],
): Promise<{ productId: number; date: string; units: number; held: number }[]> {
  const day = 'coalesce(pick_up_at, case when placed_while_open then created_at else ready_at end)'
  return rowsOf(
    db,
    `select part."productId", to_char(${day} at time zone $6, 'YYYY-MM-DD') as date,
       sum((quantity - refunded_quantity) * part.units)::integer as units,
       coalesce(sum(quantity * part.units) filter (where ${IS_HELD}), 0)::integer as held
     from orders join order_lines on order_id = orders.id,
       jsonb_to_recordset(parts) as part ("productId" integer, units integer)
     where ${IN_PERIOD} and part."productId" = any($7::text::integer[])
     group by 1, 2`,
    [...valuesOf(period), timeZone, `{${productIds.join()}}`],
  )
}
