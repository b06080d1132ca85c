import {
  type AddressDraft,
  addressFaults,
  type AddressField,
  tidyAddress,
} from '../../../domain/places/address.ts'
import type { Translate } from '../../i18n/texts.ts'

export function describeFault(draft: AddressDraft, field: AddressField, t: Translate): string | undefined {
  const fault = addressFaults(tidyAddress(draft))[field]
  if (!fault) return undefined
  if (field === 'address') return t(`address.address_${fault}`)
  return t(field === 'point' ? 'address.point_required' : 'address.postalCode_invalid')
}
