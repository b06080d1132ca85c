import { array, boolean, type Infer, integer, nullable, optional, size, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { atOutlet, id, one } from '../fields.ts'

export const BLOCK_HOURS = 2
export const MAX_CLEARED_AT_ONCE = 500

const ids = size(array(id), 1, MAX_CLEARED_AT_ONCE)

/** The outlets at which unusual unpaid orders are waiting, or a block is in force. */
export const getUnpaidAlerts = {
  method: 'GET',
  path: '/unpaid-orders/alerts',
  access: 'staff',
  reply: one(array(type({ url_id: string(), name: string(), suspects: integer(), is_blocking: boolean() }))),
} satisfies Endpoint

/** The orders from one network, newest first. */
const WireSource = type({
  /** False when the server was told no address, and so has none to block. */
  is_known: boolean(),
  orders: array(
    type({
      id: integer(),
      order_no: string(),
      customer_name: string(),
      status_mark: string(),
      /** Its shopper says that it is paid. */
      is_claimed: boolean(),
      units: integer(),
      ftotal_amount: string(),
      created_at: string(),
    }),
  ),
})
export type WireSource = Infer<typeof WireSource>

const WireBlock = type({
  id: integer(),
  /** An order from the blocked network. Null when every guest is blocked. */
  order_no: nullable(string()),
  ends_at: string(),
})
export type WireBlock = Infer<typeof WireBlock>

/** Guests' unpaid orders that are not ready yet, the busiest network first, and the blocks in force. */
export const listUnpaidOrders = {
  method: 'GET',
  path: '/unpaid-orders',
  access: 'staff',
  query: type(atOutlet),
  reply: one(type({ sources: array(WireSource), has_more: boolean(), blocks: array(WireBlock) })),
} satisfies Endpoint

/** Cancels these orders and blocks their networks. One that has been paid, or has moved on, is `kept` as it is. */
export const clearUnpaidOrders = {
  method: 'POST',
  path: '/unpaid-orders/clear',
  access: 'staff',
  query: type(atOutlet),
  body: type({
    order_ids: ids,
    /** Those of them whose claim staff have seen, and answer "not received". Any other claim keeps its order. */
    false_claims: optional(size(array(id), 0, MAX_CLEARED_AT_ONCE)),
    block_every_guest: optional(boolean()),
  }),
  reply: one(type({ cleared: integer(), kept: integer() })),
} satisfies Endpoint

export const liftOrderBlocks = {
  method: 'POST',
  path: '/unpaid-orders/lift',
  access: 'staff',
  query: type(atOutlet),
  body: type({ block_ids: ids }),
  reply: one(type({ lifted: integer() })),
} satisfies Endpoint
