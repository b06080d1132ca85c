import { OUTLET_POSTAL_CODE, OUTLET_URL_ID, type OutletFields } from '../../contract/console/outlets.ts'
import { normalizePhone } from '../../domain/phone.ts'
import type { Tools } from '../context.ts'
import type { Faults, PartProps } from '../kit/use-editor.ts'

export type OutletPartProps = PartProps<OutletFields>

export function outletFaults(draft: OutletFields, t: Tools['t']): Faults {
  const phoneFault = (typed: string): string | false =>
    typed.trim() !== '' && !normalizePhone(typed) && t('outlets.phone_invalid')
  const reachesFarEnough = draft.max_radius_km > 0 && draft.max_radius_km >= draft.free_radius_km
  return {
    name: draft.name.trim() === '' && t('field.required'),
    url_id: draft.url_id !== '' && !OUTLET_URL_ID.test(draft.url_id) && t('outlets.url_id_invalid'),
    postal_code: !OUTLET_POSTAL_CODE.test(draft.postal_code) && t('couriers.postal_code_invalid'),
    phone: phoneFault(draft.phone),
    whatsapp: phoneFault(draft.whatsapp),
    location: draft.delivers && !draft.location && t('outlets.pin_needed'),
    max_radius_km: draft.delivers && !reachesFarEnough && t('outlets.max_radius_invalid'),
    answer_minutes: draft.answer_minutes === 0 && t('field.required'),
    week: draft.week.flat().some(({ start, end }) => !start || !end) && t('field.required'),
  }
}
