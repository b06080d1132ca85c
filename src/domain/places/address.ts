import type { Point } from './distance.ts'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../limits.ts'
import { cleanText } from '../text.ts'

/** The one country whose regions are known. */
export const INDONESIA = 'ID'

export const MAX_ADDRESSES = 20

export const ADDRESS_LENGTHS = { name: MAX_NAME_LENGTH, address: 300, note: MAX_NOTE_LENGTH, postalCode: 12 }

/** An address goes on to couriers, whose pages may take this for the start of a tag. */
export const REFUSED_IN_ADDRESS = '<'

/** A province, one of its cities or regencies, and one of that city's districts. */
export interface RegionIds {
  stateId: number | null
  cityId: number | null
  subdistrictId: number | null
}

export const NO_REGIONS: RegionIds = { stateId: null, cityId: null, subdistrictId: null }

export interface AddressDraft extends RegionIds {
  name: string
  point: Point | null
  address: string
  note: string
  countryId: string
  postalCode: string
  isDefault: boolean
}

export const BLANK_ADDRESS: AddressDraft = {
  name: '',
  point: null,
  address: '',
  note: '',
  countryId: INDONESIA,
  ...NO_REGIONS,
  postalCode: '',
  isDefault: false,
}

export type AddressField = 'point' | 'address' | 'postalCode'
type AddressFaults = Partial<Record<AddressField, 'required' | 'invalid'>>

/** What is checked and saved. Text copied from a chat or a map brings invisible marks along. */
export function tidyAddress(draft: AddressDraft): AddressDraft {
  return {
    ...draft,
    ...(draft.countryId === INDONESIA ? {} : NO_REGIONS),
    name: cleanText(draft.name),
    address: stripPercent(cleanText(draft.address)).replace(/\s+/g, ' ').trim(),
    note: cleanText(draft.note),
    postalCode: cleanText(draft.postalCode).toUpperCase(),
  }
}

export function stripPercent(text: string): string {
  return text.replaceAll('%', '')
}

/** A zero is what a device or a form sends when it has no position. */
export function isPinned(point: Point | null): point is Point {
  return point !== null && point.lat !== 0 && point.lon !== 0
}

/** The faults of a tidied address, in the order of the form. A pin and one line are enough. */
export function addressFaults(draft: AddressDraft): AddressFaults {
  const faults: AddressFaults = {}
  const isIndonesian = draft.countryId === INDONESIA
  if (!isPinned(draft.point)) faults.point = 'required'
  if (!/[\p{L}\p{N}]/u.test(draft.address)) faults.address = 'required'
  else if (draft.address.includes(REFUSED_IN_ADDRESS)) faults.address = 'invalid'
  if (draft.postalCode && !(isIndonesian ? /^\d{5}$/ : /^[A-Z\d][A-Z\d -]*$/).test(draft.postalCode))
    faults.postalCode = 'invalid'
  return faults
}
