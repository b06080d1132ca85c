import { array, enums, integer, nullable, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { amount, atOutlet, one, pageOf, paging } from '../fields.ts'
import { byName, oneItem, WireProduct } from './catalog.ts'

// Apart from `catalog.ts`, all of which a browser loads before the menu responds.

/** The owner's picks, then the rest of its group, then the top of the menu. */
export const listRelatedProducts = {
  ...oneItem,
  path: '/product/:id/related',
  reply: one(array(WireProduct)),
} satisfies Endpoint

/** Flat and in menu order, each parent before its children; only groups with something on sale at the outlet. */
export const listGroups = {
  method: 'GET',
  path: '/productgroup',
  access: 'public',
  query: type({ ...atOutlet, ...paging(500) }),
  reply: pageOf(type({ id: integer(), parent_id: nullable(integer()), name: string() })),
} satisfies Endpoint

/** Suggestions among products and combos, best match first. */
export const searchItems = {
  method: 'GET',
  path: '/item/search',
  access: 'public',
  query: byName,
  reply: pageOf(
    type({
      id: integer(),
      type: enums(['product', 'combo']),
      name: string(),
      photo_md: nullable(string()),
      sell_price: amount,
      fsell_price: string(),
    }),
  ),
} satisfies Endpoint
