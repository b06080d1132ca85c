import { array, boolean, enums, type Infer, nullable, string, type } from 'superstruct'
import { MAX_NAME_LENGTH, MAX_SEARCH_LENGTH } from '../../domain/limits.ts'
import type { Endpoint } from '../endpoint.ts'
import { idParam, one, pageOf, paging, text } from '../fields.ts'
import { WireOrder, WireRefund, WireRefundAccount } from '../shop/orders.ts'
import { markRefundSent } from '../shop/payments.ts'
import { WireCard } from './board.ts'

/** A WebSocket that says `changed` when the board should be fetched again, and `alive` between times. */
export const BOARD_SOCKET_PATH = '/api/console/live'

/** Fewer characters than this cannot use the index. */
export const MIN_ORDER_SEARCH_LENGTH = 3
export const MAX_WAYBILL_LENGTH = 40

/** The 30 newest orders with this text in their number, or in their shopper's name or phone. */
export const searchOrders = {
  method: 'GET',
  path: '/orders/search',
  access: 'staff',
  query: type({ q: text(MIN_ORDER_SEARCH_LENGTH, MAX_SEARCH_LENGTH) }),
  reply: type({ data: array(WireCard), has_more: boolean() }),
} satisfies Endpoint

/** For a delivery that staff sent with a courier themselves. `replaces` is the waybill that they saw on it. */
export const enterWaybill = {
  method: 'PUT',
  path: '/orders/:id/waybill',
  access: 'staff',
  params: idParam,
  body: type({
    courier_name: text(1, MAX_NAME_LENGTH),
    waybill: text(1, MAX_WAYBILL_LENGTH),
    replaces: nullable(string()),
  }),
  reply: one(WireOrder),
} satisfies Endpoint

export const WireOwedRefund = type({
  order: WireOrder,
  refund: WireRefund,
  /** Every account that the shopper has given for it, oldest first. Staff may have paid an earlier one. */
  accounts: array(WireRefundAccount),
  /** Why the gateway left it to staff. After `unknown`, it may have been sent. */
  gateway_outcome: nullable(enums(['refused', 'unknown'])),
})
export type WireOwedRefund = Infer<typeof WireOwedRefund>

/** Money that has not gone back yet, oldest first. */
export const listOwedRefunds = {
  method: 'GET',
  path: '/refunds',
  access: 'staff',
  query: type(paging(50)),
  reply: pageOf(WireOwedRefund),
} satisfies Endpoint

/** Only after the gateway has clearly refused, as when the merchant's balance was too low. */
export const retryRefund = {
  method: 'POST',
  path: '/orders/:id/refunds/:refund_id/retry',
  access: 'staff',
  keyed: true,
  params: markRefundSent.params,
  reply: one(WireOrder),
} satisfies Endpoint
