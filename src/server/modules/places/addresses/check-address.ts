import { toSnakeCase } from 'drizzle-orm/casing'
import { type AddressBody, toAddressDraft } from '../../../../contract/shop/addresses.ts'
import {
  addressFaults,
  INDONESIA,
  REFUSED_IN_ADDRESS,
  tidyAddress,
} from '../../../../domain/places/address.ts'
import {
  ApiError,
  cannotContain,
  fieldSentence,
  invalidField,
  invalidFields,
} from '../../../platform/http/api-error.ts'
import { isCountry } from '../regions/countries.ts'
import { belongTogether } from '../regions/regions.ts'
import type { AddressValues } from './addresses.ts'

const CAUSES = {
  required: { en: 'is required', id: 'wajib diisi' },
  invalid: { en: 'is not valid', id: 'tidak valid' },
}

const NO_PIN = { en: 'Pin your location.', id: 'Tandai lokasimu di peta.' }

export function checkAddress(body: AddressBody, customerName: string): AddressValues {
  const draft = tidyAddress(toAddressDraft(body))
  const faults = Object.entries(addressFaults(draft)).map(([field, fault]) => {
    const path = field === 'point' ? 'lat' : toSnakeCase(field)
    const cause =
      field === 'address' && fault === 'invalid' ? cannotContain(REFUSED_IN_ADDRESS) : CAUSES[fault]
    return [path, field === 'point' ? NO_PIN : fieldSentence(path, cause)] as const
  })
  const { point, ...fields } = draft
  if (!point || faults.length > 0) throw invalidFields(new Map(faults))
  if (!isCountry(draft.countryId)) throw invalidField('country_id', CAUSES.invalid)
  if (draft.countryId === INDONESIA && !belongTogether(draft)) throw new ApiError('INVALID_REGION')
  return { ...fields, ...point, name: fields.name || customerName }
}
