import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct'
import { MAX_NAME_LENGTH, MAX_SEARCH_LENGTH } from '../../domain/limits.ts'
import type { Endpoint } from '../endpoint.ts'
import { between, id, idParam, one, pageOf, paging, text } from '../fields.ts'
import { entryCalls } from './entry-calls.ts'
import { date, percent, sum } from './figures.ts'
import { MAX_OUTLETS } from './outlets.ts'

export const MAX_CHOSEN = 500
export const MAX_USES = 1_000_000
export const MAX_CODE_LENGTH = 30
export const VOUCHER_CODE = /^[A-Z0-9][A-Z0-9_-]*$/

const ids = size(array(id), 0, MAX_CHOSEN)
const version = text(1, 64)

/** A limit of 0 is no limit. */
const fields = {
  title: text(1, MAX_NAME_LENGTH),
  code: text(1, MAX_CODE_LENGTH),
  is_public: boolean(),
  amount: sum,
  rate: percent,
  max_discount: sum,
  min_order: sum,
  usage_limit: between(0, MAX_USES),
  per_customer_limit: between(0, MAX_USES),
  active_date: nullable(date),
  expiry_date: nullable(date),
  /** Null is every product. */
  range: nullable(type({ product_ids: ids, group_ids: ids })),
  /** Null is any brand, or none. */
  brand_ids: nullable(ids),
  /** Null is every combo. */
  combo_ids: nullable(ids),
  /** With both of these empty, it is for every member. */
  customer_ids: ids,
  customer_type_ids: ids,
  /** Opens one that is for every member to guests too. Left out, it stays as it is, which at first is off. */
  for_guests: optional(boolean()),
}

const VoucherFields = type(fields)
export type VoucherFields = Infer<typeof VoucherFields>

export const NEW_VOUCHER: VoucherFields = {
  title: '',
  code: '',
  is_public: true,
  amount: 0,
  rate: 0,
  max_discount: 0,
  min_order: 0,
  usage_limit: 0,
  per_customer_limit: 0,
  active_date: null,
  expiry_date: null,
  range: null,
  brand_ids: null,
  combo_ids: null,
  customer_ids: [],
  customer_type_ids: [],
  for_guests: false,
}

export const VoucherForm = type({
  ...fields,
  id: integer(),
  version: string(),
  /** Its earlier codes, which still work. */
  old_codes: array(string()),
  /** Orders that hold it and are not cancelled. */
  uses: integer(),
  /** By the date at the first outlet. */
  status: enums(['active', 'scheduled', 'expired', 'used_up', 'ended']),
})
export type VoucherForm = Infer<typeof VoucherForm>

const calls = entryCalls('/vouchers', VoucherFields, VoucherForm)

/** Newest first, with the ended ones last. */
export const listVoucherForms = {
  ...calls.list,
  query: type({ search: optional(text(0, MAX_SEARCH_LENGTH)), ...paging(50) }),
  reply: pageOf(VoucherForm),
} satisfies Endpoint

export const getVoucherForm = calls.read
export const createVoucher = calls.create

/** A code that is replaced goes on working, until it is among `stop_codes`. */
export const updateVoucher = {
  ...calls.update,
  body: type({ ...fields, version, stop_codes: optional(size(array(fields.code), 0, MAX_CHOSEN)) }),
} satisfies Endpoint

/** Orders that already hold it keep their discount. */
export const endVoucher = {
  method: 'PUT',
  path: '/vouchers/:id/ended',
  access: 'owner',
  params: idParam,
  body: type({ ended: boolean() }),
  reply: one(VoucherForm),
} satisfies Endpoint

/** Only one with no uses. */
export const deleteVoucher = calls.remove

const Sale = type({ outlets: size(array(type({ id, discount: percent })), 0, MAX_OUTLETS), version })
export type Sale = Infer<typeof Sale>

export const getSale = { method: 'GET', path: '/sale', access: 'owner', reply: one(Sale) } satisfies Endpoint

/** An outlet that is left out keeps its discount. */
export const updateSale = { ...getSale, method: 'PUT', body: Sale } satisfies Endpoint

const PointsRules = type({ enabled: boolean(), spend_per_point: sum, point_value: sum, version })
export type PointsRules = Infer<typeof PointsRules>

export const getPointsRules = {
  method: 'GET',
  path: '/points-rules',
  access: 'owner',
  reply: one(PointsRules),
} satisfies Endpoint

export const updatePointsRules = { ...getPointsRules, method: 'PUT', body: PointsRules } satisfies Endpoint
