import { array, type Infer, integer, nullable, optional, pattern, size, string, type } from 'superstruct'
import { MAX_CART_LINES, MAX_NOTE_LENGTH, MAX_QUANTITY } from '../domain/limits.ts'
import type { Endpoint } from './endpoint.ts'
import { amount, atOutlet, between, flag, id, one, text } from './fields.ts'
import { Remark, WireOrder } from './orders.ts'

export const CASH_MODE_ID = 10

/** Names a product or a combo. Any price sent with it is ignored. */
export const WireCartLine = type({
  product_id: optional(nullable(id)),
  product_variant_id: optional(nullable(id)),
  product_combo_id: optional(nullable(id)),
  qty: between(1, MAX_QUANTITY),
  addons: optional(size(array(type({ id })), 0, 100)),
  /** One a slot, in order. `variant_id` may be left out when the product appears once in its slot. */
  product_combo_items: optional(size(array(type({ id, variant_id: optional(nullable(id)) })), 0, 100)),
  note: optional(nullable(text(0, MAX_NOTE_LENGTH))),
})
export type WireCartLine = Infer<typeof WireCartLine>

const cart = {
  items: size(array(WireCartLine), 1, MAX_CART_LINES),
  remark: optional(Remark),
  /** 1 means that the way of receiving it is not chosen yet. */
  without_shipping: optional(flag),
  notes: optional(nullable(text(0, MAX_NOTE_LENGTH))),
}

export const WireQuote = type({
  /** Today's prices, in the order sent. */
  items: array(type({ price: amount, amount })),
  subtotal: amount,
  discount_sales: amount,
  discount_voucher_amount: amount,
  discount_voucher_code: nullable(string()),
  point_earn_expected: integer(),
  trans_fee_amount: amount,
  service_charge_amount: amount,
  tax: amount,
  is_tax_include: flag,
  shipping_cost: amount,
  rounded_amount: amount,
  total: amount,
  ftotal: string(),
})
export type WireQuote = Infer<typeof WireQuote>

export const calculateOrder = {
  method: 'POST',
  path: '/openorder/calculation',
  access: 'token',
  query: type(atOutlet),
  body: type(cart),
  reply: one(WireQuote),
} satisfies Endpoint

/** `total` is what the shopper saw. The same key and cart give the same order, however often they are sent. */
export const placeOrder = {
  method: 'POST',
  path: '/openorder',
  access: 'customer',
  query: type(atOutlet),
  headers: type({ 'idempotency-key': pattern(string(), /^[!-~]{1,200}$/) }),
  body: type({ ...cart, total: amount, payment: type({ payment_mode_id: id }) }),
  reply: one(WireOrder),
} satisfies Endpoint

export const WirePaymentMode = type({
  payment_id: integer(),
  code: string(),
  name: string(),
  enabled: flag,
  detail: array(type({ code: string(), name: string(), image: nullable(string()), enabled: flag })),
})
export type WirePaymentMode = Infer<typeof WirePaymentMode>

export const listPaymentModes = {
  method: 'GET',
  path: '/paymentmodes/paymentchanel',
  access: 'public',
  query: type(atOutlet),
  reply: one(array(WirePaymentMode)),
} satisfies Endpoint
