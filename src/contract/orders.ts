import { array, enums, type Infer, integer, nullable, optional, string, type } from 'superstruct'
import { MAX_SEARCH_LENGTH } from '../domain/limits.ts'
import type { Endpoint } from './endpoint.ts'
import { amount, flag, idParam, listOf, one, pageOf, paging, searching, text } from './fields.ts'

export const Remark = enums(['DELIVERY', 'SELF PICK-UP'])

export const WireOrderItem = type({
  item_name: string(),
  item_variant_name: string(),
  product_id: nullable(integer()),
  product_variant_id: nullable(integer()),
  product_combo_id: nullable(integer()),
  product_photo_md: nullable(string()),
  product_combo_photo_md: nullable(string()),
  qty: integer(),
  /** Of one unit, with its add-ons. */
  price: amount,
  amount,
  famount: string(),
  weight: amount,
  total_weight: amount,
  note: string(),
  addon: array(type({ product_addon_id: integer(), name: string(), price: amount })),
  item_product_combo: array(type({ id: integer(), variant_id: integer(), name: string(), qty: integer() })),
  non_taxable: flag,
  non_service_charge: flag,
})
export type WireOrderItem = Infer<typeof WireOrderItem>

/** An item's variant, add-ons and combo parts, ready to list. */
export function orderItemDetails(item: WireOrderItem): string[] {
  const parts = item.item_product_combo.map((part) => `${part.qty}× ${part.name}`)
  return [item.item_variant_name, ...item.addon.map((addon) => addon.name), ...parts].filter(Boolean)
}

/** Dates and times are on the outlet's clock, and timestamps carry its offset. */
export const WireOrder = type({
  id: integer(),
  sales_order_id: integer(),
  order_no: string(),
  /** The outlet's id and name. */
  store_id: integer(),
  store_name: string(),
  outlet: type({
    url_id: string(),
    address: string(),
    location_lat: nullable(amount),
    location_lon: nullable(amount),
    whatsapp: nullable(string()),
    time_zone_label: string(),
  }),
  customer_name: string(),
  /** Masked in a tracked order. */
  customer_phone: string(),
  /** Opens the masked, read-only view. Null for staff, and in a tracked order. */
  tracking_token: nullable(string()),
  remark: Remark,
  shipping_delivery_type: nullable(enums([1, 2])),
  status: string(),
  status_inquiry: integer(),
  status_mark: string(),
  status_desc: string(),
  /** Who cancelled it, and what staff gave as the reason. */
  cancelled_by: nullable(enums(['shopper', 'staff', 'system'])),
  cancel_reason: nullable(string()),
  is_paid: flag,
  payment_mode_id: integer(),
  payment_mode_name: string(),
  payment_date: nullable(string()),
  notes: string(),
  items: array(WireOrderItem),
  /** Oldest first. */
  translogs: array(
    type({
      action: string(),
      status_mark: string(),
      action_by_name: string(),
      action_time: string(),
      faction_time: string(),
    }),
  ),
  currency_id: string(),
  order_amount: amount,
  discount_sales_amount: amount,
  discount_amount: amount,
  service_charge_amount: amount,
  tax_amount: amount,
  is_tax_include: flag,
  shipping_cost: amount,
  trans_fee_amount: amount,
  rounded_amount: amount,
  total_amount: amount,
  ftotal_amount: string(),
  created_at: string(),
  order_date: string(),
  order_time: string(),
  forder_date: string(),
  forder_time: string(),
  fmodified_time: string(),
})
export type WireOrder = Infer<typeof WireOrder>

/** The customer's own, at every outlet. `status_mark` takes a list filter, or `active`. */
export const listOrders = {
  method: 'GET',
  path: '/selfsalesorder',
  access: 'customer',
  query: type({
    ...paging(500),
    ...searching(['order_no', 'status_mark', 'order_date'], MAX_SEARCH_LENGTH),
    sort_column: listOf(enums(['order_date', 'order_time'])),
    sort_type: optional(enums(['asc', 'desc'])),
  }),
  reply: pageOf(WireOrder),
} satisfies Endpoint

export const getOrder = {
  method: 'GET',
  path: '/selfsalesorder/:id',
  access: 'customer',
  params: idParam,
  reply: one(WireOrder),
} satisfies Endpoint

export const cancelOrder = {
  ...getOrder,
  method: 'PUT',
  path: '/openorder/cancelledorder/:id',
} satisfies Endpoint

export const trackOrder = {
  method: 'GET',
  path: '/tracking/:token',
  access: 'public',
  params: type({ token: text(1, 100) }),
  reply: one(WireOrder),
} satisfies Endpoint

/** Rate-limited. The token lets the page follow the order without looking it up again. */
export const lookUpOrder = {
  method: 'POST',
  path: '/tracking/lookup',
  access: 'public',
  body: type({ order_no: text(1, 40), phone: text(1, 40) }),
  reply: one(type({ tracking_token: string() })),
} satisfies Endpoint
