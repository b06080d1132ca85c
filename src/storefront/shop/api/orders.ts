import {
  cancelOrder,
  getOrder,
  listOrders,
  lookUpOrder,
  orderItemDetails,
  trackOrder,
  type WireOrder,
} from '../../../contract/orders.ts'
import type { Photo } from '../../../domain/catalog.ts'
import type { Point } from '../../../domain/distance.ts'
import { type Minor, toMinor } from '../../../domain/money.ts'
import { type Actor, isOrderState, type OrderState } from '../../../domain/order-states.ts'
import type { Totals } from '../../../domain/pricing.ts'
import { type PagedQuery, pagedQuery, readPage } from '../paging.ts'
import type { Query } from '../queries.ts'
import { type Api, toOptionalPhoto } from './store.ts'

const ORDERS_PER_PAGE = 20

/** Starts the key of every result that holds an order. */
export const ORDERS_KEY = 'orders/'

export interface OrderLine {
  name: string
  /** The variant, add-ons and combo parts, ready to list. */
  details: string[]
  note: string
  photo: Photo | null
  quantity: number
  amount: Minor
}

/** Timestamps are on the outlet's clock, with its offset. */
export interface Order {
  id: number
  orderNo: string
  /** Null for a state that this version does not know, which `description` then explains. */
  state: OrderState | null
  description: string
  cancelledBy: Actor | null
  cancelReason: string | null
  paid: boolean
  pickUp: boolean
  customerName: string
  customerPhone: string
  outlet: {
    urlId: string
    name: string
    address: string
    location: Point | null
    whatsapp: string | null
    zoneLabel: string
  }
  lines: OrderLine[]
  notes: string
  currency: string
  totals: Totals
  placedAt: string
  history: { state: OrderState | null; action: string; at: string }[]
}

export function orderQuery(api: Api, customerId: number, id: number): Query<Order> {
  return {
    key: `${ORDERS_KEY}${customerId}/${id}`,
    load: async () => toOrder(api, (await api.call(getOrder, { params: { id } })).data),
  }
}

export function ordersQuery(api: Api, customerId: number): PagedQuery<Order> {
  return pagedQuery(`${ORDERS_KEY}${customerId}/list`, (page) =>
    readPage(api.call(listOrders, { query: { page, per_page: ORDERS_PER_PAGE } }), (wire) =>
      toOrder(api, wire),
    ),
  )
}

export function latestActiveOrderQuery(api: Api, customerId: number): Query<Order | null> {
  const query = { per_page: 1, search_column: ['status_mark' as const], search_text: ['active'] }
  return {
    key: `${ORDERS_KEY}${customerId}/latest`,
    load: async () =>
      (await readPage(api.call(listOrders, { query }), (wire) => toOrder(api, wire))).rows[0] ?? null,
  }
}

export function trackedOrderQuery(api: Api, token: string): Query<Order> {
  return {
    key: `${ORDERS_KEY}tracked/${token}`,
    load: async () => toOrder(api, (await api.call(trackOrder, { params: { token } })).data),
  }
}

export async function findTrackingToken(api: Api, orderNo: string, phone: string): Promise<string> {
  return (await api.call(lookUpOrder, { body: { order_no: orderNo, phone } })).data.tracking_token
}

export async function withdrawOrder(api: Api, id: number): Promise<Order> {
  return toOrder(api, (await api.call(cancelOrder, { params: { id } })).data)
}

function toState(mark: string): OrderState | null {
  if (mark === 'received') return 'shipped'
  return isOrderState(mark) ? mark : null
}

export function toOrder(api: Api, wire: WireOrder): Order {
  const minor = (amount: number): Minor => toMinor(amount, wire.currency_id)
  const { location_lat: lat, location_lon: lon, address, whatsapp, time_zone_label: zoneLabel } = wire.outlet
  return {
    id: wire.id,
    orderNo: wire.order_no,
    state: toState(wire.status_mark),
    description: wire.status_desc,
    cancelledBy: wire.cancelled_by,
    cancelReason: wire.cancel_reason,
    paid: wire.is_paid === 1,
    pickUp: wire.remark === 'SELF PICK-UP',
    customerName: wire.customer_name,
    customerPhone: wire.customer_phone,
    outlet: {
      urlId: wire.outlet.url_id,
      name: wire.store_name,
      address,
      location: lat === null || lon === null ? null : { lat, lon },
      whatsapp,
      zoneLabel,
    },
    lines: wire.items.map((item) => ({
      name: item.item_name,
      details: orderItemDetails(item),
      note: item.note,
      photo: toOptionalPhoto(api, item.product_photo_md ?? item.product_combo_photo_md),
      quantity: item.qty,
      amount: minor(item.amount),
    })),
    notes: wire.notes,
    currency: wire.currency_id,
    totals: {
      subtotal: minor(wire.order_amount),
      saleDiscount: minor(wire.discount_sales_amount),
      serviceCharge: minor(wire.service_charge_amount),
      tax: minor(wire.tax_amount),
      taxIncluded: wire.is_tax_include === 1,
      rounding: minor(wire.rounded_amount),
      total: minor(wire.total_amount),
    },
    placedAt: wire.created_at,
    history: wire.translogs.map((log) => ({
      state: toState(log.status_mark),
      action: log.action,
      at: log.action_time,
    })),
  }
}
