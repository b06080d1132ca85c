import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  number,
  optional,
  partial,
  pattern,
  size,
  string,
  type,
} from 'superstruct'
import { MAX_DAYS_AHEAD, USUAL_DAYS_AHEAD } from '../../domain/catalog/day-rules.ts'
import { COURIER_GROUPS } from '../../domain/fulfilment/delivery.ts'
import { MAX_NAME_LENGTH } from '../../domain/limits.ts'
import type { Endpoint } from '../endpoint.ts'
import { between, id, idParam, one, text } from '../fields.ts'
import { latitude, longitude } from '../shop/maps.ts'
import { date, percent, sum } from './figures.ts'
import { photoHash } from './photos.ts'
import { shift } from './weekly-hours.ts'

export const MAX_OUTLETS = 200
export const MAX_SHIFTS = 4
export const MAX_HOLIDAYS = 400
export const MAX_ADDRESS_LENGTH = 300
const MAX_TERMS_LENGTH = 50_000
export const MAX_RADIUS_KM = 200
export const MAX_SLOT_LIMIT = 9999
export const MAX_MINUTES = 1440
/** Digits alone would read as an outlet's number. */
export const OUTLET_URL_ID = /^(?!\d+$)[a-z0-9][a-z0-9-]{0,63}$/
/** Couriers work only in Indonesia. It may be left empty. */
export const OUTLET_POSTAL_CODE = /^([1-9]\d{4})?$/

const radius = size(number(), 0, MAX_RADIUS_KM)

const fields = {
  name: text(1, MAX_NAME_LENGTH),
  /** What the `outlet` attribute names. When empty, it is made from the name. */
  url_id: text(0, 64),
  address: text(0, MAX_ADDRESS_LENGTH),
  postal_code: pattern(string(), OUTLET_POSTAL_CODE),
  phone: text(0, 30),
  whatsapp: text(0, 30),
  logo: nullable(photoHash),
  location: nullable(type({ lat: latitude, lon: longitude })),
  time_zone: text(1, 64),
  /** Sunday first. A shift that ends at or before its start runs into the next day. */
  week: size(array(size(array(shift), 0, MAX_SHIFTS)), 7, 7),
  holidays: size(array(date), 0, MAX_HOLIDAYS),
  accepts_when_closed: boolean(),
  accepts_by_itself: boolean(),
  answer_minutes: between(1, MAX_MINUTES),
  preparation_minutes: between(0, MAX_MINUTES),
  /** How many days after today an order may be for. Left out, it stays as it is, and so does the next. */
  days_ahead: optional(between(0, MAX_DAYS_AHEAD)),
  /** Orders for one half hour. 0 for no limit. */
  slot_limit: optional(between(0, MAX_SLOT_LIMIT)),
  visitors_open_orders: boolean(),
  delivers: boolean(),
  free_radius_km: radius,
  max_radius_km: radius,
  cost_per_km: sum,
  delivery_minimum: sum,
  /** Switching it on opens it to members, and `setCashRule` can say more. A new outlet follows the store's others. */
  cash_on_delivery: boolean(),
  uses_couriers: boolean(),
  /** The kinds of courier that it offers. Left out, they stay as they are. */
  courier_groups: optional(size(array(enums(COURIER_GROUPS)), 1, COURIER_GROUPS.length)),
  minimum_bank_transfer: nullable(sum),
  tax: percent,
  tax_included: boolean(),
  service_charge: percent,
  fee: sum,
  /** 0 leaves totals alone. */
  rounding_step: sum,
  terms_html: text(0, MAX_TERMS_LENGTH),
}

const eatIn = type({
  /** A table pays one bill at the end, rather than for each round. */
  bills_at_end: boolean(),
  /** If not, the three figures below are those for taking away, and are not saved. */
  eat_in_differs: boolean(),
  eat_in_tax: percent,
  eat_in_service_charge: percent,
  eat_in_fee: sum,
})

const OutletFields = type({ ...fields, ...eatIn.schema })
export type OutletFields = Infer<typeof OutletFields>

/** What a new outlet has, unless it is told otherwise. */
export const NEW_OUTLET: OutletFields = {
  name: '',
  url_id: '',
  address: '',
  postal_code: '',
  phone: '',
  whatsapp: '',
  logo: null,
  location: null,
  time_zone: 'Asia/Jakarta',
  week: Array.from({ length: 7 }, () => [{ start: '00:00', end: '24:00' }]),
  holidays: [],
  accepts_when_closed: false,
  accepts_by_itself: false,
  answer_minutes: 30,
  preparation_minutes: 15,
  days_ahead: USUAL_DAYS_AHEAD,
  slot_limit: 0,
  visitors_open_orders: true,
  delivers: false,
  free_radius_km: 0,
  max_radius_km: 5,
  cost_per_km: 0,
  delivery_minimum: 0,
  cash_on_delivery: true,
  uses_couriers: true,
  courier_groups: [...COURIER_GROUPS],
  minimum_bank_transfer: null,
  tax: 0,
  tax_included: false,
  service_charge: 0,
  fee: 0,
  rounding_step: 0,
  bills_at_end: false,
  eat_in_differs: false,
  eat_in_tax: 0,
  eat_in_service_charge: 0,
  eat_in_fee: 0,
  terms_html: '',
}

export const OutletForm = type({
  ...OutletFields.schema,
  id: integer(),
  retired: boolean(),
  version: string(),
})
export type OutletForm = Infer<typeof OutletForm>

export const OutletSummary = type({
  id: integer(),
  url_id: string(),
  name: string(),
  address: string(),
  status: enums(['open', 'closed', 'paused', 'retired']),
})
export type OutletSummary = Infer<typeof OutletSummary>

/** The caller's own outlets, in the shop's order. */
export const listOwnOutlets = {
  method: 'GET',
  path: '/outlets',
  access: 'staff',
  reply: one(array(OutletSummary)),
} satisfies Endpoint

const theOutlet = { path: '/outlets/:id', access: 'manager', params: idParam } as const

export const getOutletForm = { ...theOutlet, method: 'GET', reply: one(OutletForm) } satisfies Endpoint

/** `copy_menu_from` is another outlet, whose products and prices the new one starts with. */
export const createOutlet = {
  method: 'POST',
  path: '/outlets',
  access: 'owner',
  keyed: true,
  body: type({ ...partial(OutletFields).schema, name: fields.name, copy_menu_from: optional(nullable(id)) }),
  reply: one(OutletForm),
} satisfies Endpoint

/** The `data` of `ORDERS_BOOKED`, soonest first. Dates and times are on the outlet's clock. */
export const BookedOrders = type({
  orders: array(
    type({
      id: integer(),
      order_no: string(),
      date: string(),
      time: string(),
      customer_name: string(),
      customer_phone: string(),
    }),
  ),
})
export type BookedOrders = Infer<typeof BookedOrders>

/**
 * A field about eating in keeps its value if it is left out. Hours or holidays that close the outlet at the time of an
 * order are refused with `ORDERS_BOOKED`, until `orders_seen_through` is at least the highest id that it lists.
 */
export const updateOutlet = {
  ...theOutlet,
  method: 'PUT',
  body: type({
    ...fields,
    ...partial(eatIn).schema,
    version: text(1, 64),
    orders_seen_through: optional(id),
  }),
  reply: one(OutletForm),
} satisfies Endpoint

export const pauseOutlet = {
  method: 'PUT',
  path: '/outlets/:id/paused',
  access: 'staff',
  params: idParam,
  body: type({ paused: boolean() }),
  reply: one(OutletSummary),
} satisfies Endpoint

/** A retired outlet leaves the shop, and keeps its orders, menu and settings. */
export const retireOutlet = {
  method: 'PUT',
  path: '/outlets/:id/retired',
  access: 'owner',
  params: idParam,
  body: type({ retired: boolean() }),
  reply: one(OutletSummary),
} satisfies Endpoint

/** `position` counts from 0. */
export const moveOutlet = {
  method: 'PUT',
  path: '/outlets/:id/position',
  access: 'owner',
  params: idParam,
  body: type({ position: between(0, MAX_OUTLETS) }),
  reply: type({}),
} satisfies Endpoint

/** Only one that has never had an order. */
export const deleteOutlet = {
  ...theOutlet,
  method: 'DELETE',
  access: 'owner',
  reply: type({}),
} satisfies Endpoint

export const getMapTiles = {
  method: 'GET',
  path: '/map-tiles',
  access: 'manager',
  reply: one(type({ url: string(), attribution: string(), attribution_url: nullable(string()) })),
} satisfies Endpoint
