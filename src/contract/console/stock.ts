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
import { MAX_STOCK, MAX_VARIANTS } from '../../domain/catalog/catalog-limits.ts'
import type { Endpoint } from '../endpoint.ts'
import { atOutlet, between, id, idParam, one, pageOf, paging } from '../fields.ts'
import { done, search } from './catalog-fields.ts'

export const ShelfKind = enums(['product', 'addon', 'combo'])
export type ShelfKind = Infer<typeof ShelfKind>

/** `stock` includes the units that open orders hold. Null where it is not tracked. */
const level = nullable(type({ stock: integer(), held: integer() }))

export const WireShelfEntry = type({ id: integer(), name: string(), sold_out: boolean(), level })
export type WireShelfEntry = Infer<typeof WireShelfEntry>

/** A product with its variants, an add-on group with its add-ons, or a combo with itself, unnamed. */
export const WireShelfItem = type({ id: integer(), name: string(), entries: array(WireShelfEntry) })
export type WireShelfItem = Infer<typeof WireShelfItem>

/** `ordered` is what open orders need, tracked or not. `as_of` is the ledger's last line for this variant and outlet. */
export const WireStock = type({ level, ordered: integer(), as_of: integer() })
export type WireStock = Infer<typeof WireStock>

const outlet = type(atOutlet)

/** What the outlet sells, by name. `only=out` keeps what is marked sold out or has run out. */
export const browseShelf = {
  method: 'GET',
  path: '/stock',
  access: 'staff',
  query: type({ ...atOutlet, ...paging(100), kind: ShelfKind, search, only: optional(enums(['out'])) }),
  reply: pageOf(WireShelfItem),
} satisfies Endpoint

/** `ids` are entries of one item. */
export const setSoldOut = {
  method: 'PUT',
  path: '/sold-out',
  access: 'staff',
  query: outlet,
  body: type({ kind: ShelfKind, ids: size(array(id), 1, MAX_VARIANTS), sold_out: boolean() }),
  reply: done,
} satisfies Endpoint

const theStock = { path: '/stock/:id', access: 'staff', params: idParam, query: outlet } as const

/** `id` is a variant, here and below. */
export const readStock = { ...theStock, method: 'GET', reply: one(WireStock) } satisfies Endpoint

/** What was there at `as_of`; whatever has been sold since is taken off. A first count starts tracking, and open orders hold their units of it. */
export const countStock = {
  ...theStock,
  method: 'PUT',
  keyed: true,
  body: type({ count: between(0, MAX_STOCK), as_of: between(0, Number.MAX_SAFE_INTEGER) }),
  reply: one(WireStock),
} satisfies Endpoint

/** Adds a delivery, or with a negative `change` writes units off. */
export const adjustStock = {
  method: 'POST',
  path: '/stock/:id/changes',
  access: 'staff',
  keyed: true,
  params: idParam,
  query: outlet,
  body: type({ change: between(-MAX_STOCK, MAX_STOCK) }),
  reply: one(WireStock),
} satisfies Endpoint

export const untrackStock = { ...theStock, method: 'DELETE', reply: one(WireStock) } satisfies Endpoint
