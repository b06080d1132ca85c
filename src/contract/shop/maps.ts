import {
  array,
  enums,
  type Infer,
  integer,
  nullable,
  number,
  optional,
  size,
  string,
  type,
} from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { flag, numeric, one, text } from '../fields.ts'

const MAX_PLACE_SEARCH_LENGTH = 200
const MAX_DESTINATIONS = 25

export const latitude = numeric(size(number(), -90, 90))
export const longitude = numeric(size(number(), -180, 180))

const point = { lat: latitude, lon: longitude }

/** The same for the searches that led to a place and for its details, so that Google bills them as one. */
const session = { session_token: optional(text(1, 36)) }

export const WirePlace = type({
  formatted_address: string(),
  geometry: type({ location: type({ lat: number(), lng: number() }) }),
  address_components: array(type({ long_name: string(), short_name: string(), types: array(string()) })),
  /** The place in an address's own fields. A level that did not match is null, as is each one below it. */
  region: type({
    country_id: nullable(string()),
    state_id: nullable(integer()),
    city_id: nullable(integer()),
    subdistrict_id: nullable(integer()),
    postal_code: nullable(string()),
  }),
})
export type WirePlace = Infer<typeof WirePlace>

export const getMapSettings = {
  method: 'GET',
  path: '/maps/settings',
  access: 'public',
  reply: one(
    type({
      google: nullable(type({ browser_key: string(), map_id: nullable(string()) })),
      /** For a store without Google, and for when Google does not load. `attribution` is plain text. */
      tiles: type({ url: string(), attribution: string(), attribution_url: nullable(string()) }),
      /** Who answers searches and names a pin; null when nobody does. */
      search: nullable(enums(['google', 'photon'])),
    }),
  ),
} satisfies Endpoint

/** Places in Indonesia, with those near `lat` and `lon` first. */
export const suggestPlaces = {
  method: 'POST',
  path: '/maps/placeautocomplete',
  access: 'token',
  body: type({
    address: text(1, MAX_PLACE_SEARCH_LENGTH),
    lat: optional(latitude),
    lon: optional(longitude),
    ...session,
  }),
  reply: type({ predictions: array(type({ description: string(), place_id: string() })) }),
} satisfies Endpoint

export const getPlace = {
  method: 'GET',
  path: '/maps/placedetails/:place_id',
  access: 'token',
  params: type({ place_id: text(1, 1000) }),
  query: type(session),
  reply: type({ result: WirePlace }),
} satisfies Endpoint

/** The most exact result comes first. */
export const geocodePoint = {
  method: 'POST',
  path: '/maps/geocodebylatlon',
  access: 'token',
  body: type(point),
  reply: type({ results: array(WirePlace) }),
} satisfies Endpoint

/** One row, with an element for each destination. `value` is in metres; an estimate is a straight line. */
export const measureDistances = {
  method: 'POST',
  path: '/maps/distancematrix',
  access: 'token',
  body: type({
    origin_lat: latitude,
    origin_lon: longitude,
    destination: size(array(type(point)), 1, MAX_DESTINATIONS),
  }),
  reply: type({
    rows: array(
      type({
        elements: array(
          type({ status: string(), distance: type({ text: string(), value: integer() }), is_estimate: flag }),
        ),
      }),
    ),
  }),
} satisfies Endpoint
