import { array, pattern, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { atOutlet, one } from '../fields.ts'
import { WireProduct } from './catalog.ts'

export const MAX_SUGGESTION_SOURCES = 200

/**
 * Up to three products that the owner relates to those in a cart, and that can be bought at the outlet now.
 * `product_ids` is up to 200 ids with commas between, and none of them is suggested.
 */
export const suggestProducts = {
  method: 'GET',
  path: '/productsuggestion',
  access: 'public',
  query: type({ ...atOutlet, product_ids: pattern(string(), /^\d{1,10}(,\d{1,10}){0,199}$/) }),
  reply: one(array(WireProduct)),
} satisfies Endpoint
