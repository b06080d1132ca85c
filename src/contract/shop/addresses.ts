import { enums, type Infer, integer, nullable, number, optional, string, type } from 'superstruct'
import { ADDRESS_LENGTHS, type AddressDraft, INDONESIA } from '../../domain/places/address.ts'
import type { Endpoint } from '../endpoint.ts'
import { between, flag, id, idParam, listOf, one, pageOf, paging, text, toFlag } from '../fields.ts'
import { latitude, longitude } from './maps.ts'

export const WireAddress = type({
  id: integer(),
  name: string(),
  address: string(),
  note: string(),
  country_id: string(),
  state_id: nullable(integer()),
  state_name: nullable(string()),
  city_id: nullable(integer()),
  city_name: nullable(string()),
  subdistrict_id: nullable(integer()),
  subdistrict_name: nullable(string()),
  postal_code: string(),
  lat: number(),
  lon: number(),
  is_default: flag,
})
export type WireAddress = Infer<typeof WireAddress>

/**
 * Only the shape. The domain's rule requires `lat`, `lon` and `address`, and names every faulty field at once. The name
 * is the customer's where none is given, and the country is Indonesia.
 */
const AddressBody = type({
  name: optional(text(0, ADDRESS_LENGTHS.name)),
  address: optional(text(0, ADDRESS_LENGTHS.address)),
  note: optional(nullable(text(0, ADDRESS_LENGTHS.note))),
  country_id: optional(text(0, 2)),
  state_id: optional(nullable(id)),
  city_id: optional(nullable(id)),
  subdistrict_id: optional(nullable(id)),
  postal_code: optional(text(0, ADDRESS_LENGTHS.postalCode)),
  lat: optional(nullable(latitude)),
  lon: optional(nullable(longitude)),
  is_default: optional(between(0, 1)),
})
export type AddressBody = Infer<typeof AddressBody>

export function toAddressDraft(body: AddressBody): AddressDraft {
  return {
    name: body.name ?? '',
    point: { lat: body.lat ?? 0, lon: body.lon ?? 0 },
    address: body.address ?? '',
    note: body.note ?? '',
    countryId: body.country_id?.toUpperCase() || INDONESIA,
    stateId: body.state_id ?? null,
    cityId: body.city_id ?? null,
    subdistrictId: body.subdistrict_id ?? null,
    postalCode: body.postal_code ?? '',
    isDefault: body.is_default === 1,
  }
}

export function toAddressBody(draft: AddressDraft): AddressBody {
  return {
    name: draft.name,
    address: draft.address,
    note: draft.note,
    country_id: draft.countryId,
    state_id: draft.stateId,
    city_id: draft.cityId,
    subdistrict_id: draft.subdistrictId,
    postal_code: draft.postalCode,
    lat: draft.point?.lat,
    lon: draft.point?.lon,
    is_default: toFlag(draft.isDefault),
  }
}

/** The default first, then the newest. */
export const listAddresses = {
  method: 'GET',
  path: '/customer/address',
  access: 'customer',
  query: type({
    ...paging(100),
    sort_column: listOf(enums(['is_default'])),
    sort_type: listOf(enums(['desc'])),
  }),
  reply: pageOf(WireAddress),
} satisfies Endpoint

/** A customer's first address is their default. */
export const createAddress = {
  method: 'POST',
  path: '/customer/address',
  access: 'customer',
  keyed: true,
  body: AddressBody,
  reply: one(WireAddress),
} satisfies Endpoint

const theAddress = { path: '/customer/address/:id', access: 'customer', params: idParam } as const

export const getAddress = { ...theAddress, method: 'GET', reply: one(WireAddress) } satisfies Endpoint

/** Replaces the whole address. The default stays so until another takes its place. */
export const updateAddress = {
  ...theAddress,
  method: 'PUT',
  body: AddressBody,
  reply: one(WireAddress),
} satisfies Endpoint

/** When the default goes, the newest of the rest becomes it. */
export const deleteAddress = {
  ...theAddress,
  method: 'DELETE',
  reply: type({ message: string() }),
} satisfies Endpoint
