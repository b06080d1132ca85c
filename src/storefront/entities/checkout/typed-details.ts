import { boolean, type Describe, type Infer, is, nullable, number, size, string, type } from 'superstruct'
import { id } from '../../../contract/fields.ts'
import { MAX_NAME_LENGTH } from '../../../domain/limits.ts'
import { ADDRESS_LENGTHS, type AddressDraft } from '../../../domain/places/address.ts'
import type { Saved, Storage } from '../../runtime/storage.ts'

// What a shopper types at checkout is saved at every key, so that no error, reload or login loses it.

export const MAX_PHONE_LENGTH = 40

const upTo = (length: number) => size(string(), 0, length)

const TypedContact = type({
  name: upTo(MAX_NAME_LENGTH),
  phone: upTo(MAX_PHONE_LENGTH),
  /** The guest whose details these are to replace. Null once they are saved, and for a visitor's. */
  replaces: nullable(id),
})
export type TypedContact = Infer<typeof TypedContact>

/** The server gets it only when the order is placed. */
export interface TypedAddress extends AddressDraft {
  /** The saved address that is being corrected, if any. */
  id: number | null
}

const TypedAddress: Describe<TypedAddress> = type({
  id: nullable(id),
  name: upTo(ADDRESS_LENGTHS.name),
  point: nullable(type({ lat: size(number(), -90, 90), lon: size(number(), -180, 180) })),
  address: upTo(ADDRESS_LENGTHS.address),
  note: upTo(ADDRESS_LENGTHS.note),
  countryId: upTo(2),
  stateId: nullable(id),
  cityId: nullable(id),
  subdistrictId: nullable(id),
  postalCode: upTo(ADDRESS_LENGTHS.postalCode),
  isDefault: boolean(),
})

export const openTypedContact = (storage: Storage): Saved<TypedContact | null> =>
  storage.open('contact', (data) => (is(data, TypedContact) ? data : null))

export const openTypedAddress = (storage: Storage): Saved<TypedAddress | null> =>
  storage.open('address', (data) => (is(data, TypedAddress) ? data : null))
