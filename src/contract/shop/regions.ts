import { enums, integer, optional, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { id, listOf, pageOf, paging, searching, text } from '../fields.ts'

// A region's id is its government code without the dots: district 31.74.01 is 317401.

const ordering = {
  sort_column: listOf(enums(['id', 'name'])),
  sort_type: listOf(enums(['asc', 'desc'])),
}

const list = { method: 'GET', access: 'public' } as const

/** `id` is the ISO 3166 code. Indonesia is first unless an order is asked for. */
export const listCountries = {
  ...list,
  path: '/shipping/getcountry',
  query: type({ ...paging(500), ...ordering, ...searching(['name'], 100) }),
  reply: pageOf(type({ id: string(), name: string() })),
} satisfies Endpoint

/** Only Indonesia has any. */
export const listStates = {
  ...list,
  path: '/shipping/getstate',
  query: type({
    ...paging(500),
    ...ordering,
    ...searching(['name', 'country_id'], 100),
    country_id: optional(text(2, 2)),
  }),
  reply: pageOf(type({ id: integer(), country_id: string(), name: string(), name_gmaps: string() })),
} satisfies Endpoint

export const listCities = {
  ...list,
  path: '/shipping/getcity',
  query: type({
    ...paging(500),
    ...ordering,
    ...searching(['name', 'state_id'], 100),
    state_id: optional(id),
  }),
  reply: pageOf(type({ id: integer(), state_id: integer(), city: string() })),
} satisfies Endpoint

export const listSubdistricts = {
  ...list,
  path: '/shipping/getsubdistrict',
  query: type({ ...paging(500), ...ordering, ...searching(['name', 'city_id'], 100), city_id: optional(id) }),
  reply: pageOf(type({ id: integer(), city_id: integer(), name: string() })),
} satisfies Endpoint
