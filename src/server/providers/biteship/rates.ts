import {
  array,
  boolean,
  type Infer,
  is,
  min,
  nullable,
  number,
  optional,
  pattern,
  string,
  type,
} from 'superstruct'
import type { InsuranceKind } from '../../../domain/fulfilment/courier-insurance.ts'
import type { CourierGroup } from '../../../domain/fulfilment/delivery.ts'
import { canCarry, type Parcel, parcelValue, type Rate } from '../couriers/courier.ts'
import { BiteshipRefusal, type CallBiteship } from './call.ts'
import { ALWAYS_INSURED, hoursOf } from './terms.ts'

const NO_COURIER_FOR_ROUTE = 40_001_010
const UNKNOWN_POSTAL_CODE = 40_001_001

const code = pattern(string(), /^[\w.-]{1,45}$/)
const maybeText = optional(nullable(string()))

const Pricing = type({
  courier_code: code,
  courier_name: string(),
  courier_service_code: code,
  courier_service_name: string(),
  service_type: maybeText,
  shipping_type: maybeText,
  shipment_duration_range: maybeText,
  shipment_duration_unit: maybeText,
  available_for_insurance: optional(nullable(boolean())),
  available_collection_method: optional(nullable(array(string()))),
  insurance_fee: optional(nullable(min(number(), 0))),
  price: min(number(), 0),
})
type Pricing = Infer<typeof Pricing>

/** Always asked as insured, so that one call gives both the price and the fee. */
export async function biteshipRates(call: CallBiteship, couriers: string[], parcel: Parcel): Promise<Rate[]> {
  try {
    const { pricing } = await call('/rates/couriers', type({ pricing: array() }), {
      origin_latitude: parcel.from.lat,
      origin_longitude: parcel.from.lon,
      destination_latitude: parcel.to.lat,
      destination_longitude: parcel.to.lon,
      ...biteshipPostalCodes(parcel),
      couriers: couriers.join(','),
      courier_insurance: parcelValue(parcel),
      items: biteshipItems(parcel),
    })
    // One courier's odd row does not take the others with it.
    return pricing
      .flatMap((row) => (is(row, Pricing) && isUsable(row) ? toRate(row) : []))
      .filter((rate) => canCarry(rate, parcel))
  } catch (error) {
    if (!(error instanceof BiteshipRefusal)) throw error
    // A mistyped postal code does not stop a driver, who goes by the pin.
    if (error.code === UNKNOWN_POSTAL_CODE && parcel.postalCodes)
      return biteshipRates(call, couriers, { ...parcel, postalCodes: null })
    if ([NO_COURIER_FOR_ROUTE, UNKNOWN_POSTAL_CODE].includes(error.code)) return []
    throw error
  }
}

export function biteshipPostalCodes({ postalCodes }: Parcel): object {
  if (!postalCodes) return {}
  return { origin_postal_code: Number(postalCodes.from), destination_postal_code: Number(postalCodes.to) }
}

export function biteshipItems({ items }: Parcel): object[] {
  return items.map(({ name, kind, value, quantity, grams }) => ({
    name,
    category: kind,
    value,
    quantity,
    weight: grams,
  }))
}

/** The courier has to come to the outlet. */
function isUsable(row: Pricing): boolean {
  return (
    (row.available_collection_method?.includes('pickup') ?? true) && row.price >= (row.insurance_fee ?? 0)
  )
}

function toRate(row: Pricing): Rate {
  const group = groupOf(row)
  const fee = Math.round(row.insurance_fee ?? 0)
  return {
    courierId: row.courier_code,
    courierName: row.courier_name,
    serviceCode: row.courier_service_code,
    serviceName: row.courier_service_name,
    group,
    // Biteship's price has the fee in it.
    price: Math.round(row.price) - fee,
    insurance: { kind: insuranceKind(row, fee), fee },
    duration: durationOf(row),
    hours: hoursOf(group),
  }
}

/** Instant services, and some trucks, call themselves `same_day`, so the order of these tests matters. */
function groupOf({
  shipping_type: shipping,
  service_type: service,
  courier_service_code: name,
}: Pricing): CourierGroup {
  if (shipping === 'freight') return 'Cargo'
  if (name.startsWith('instant') || service === 'instant') return 'Instant'
  if (service === 'same_day') return 'Same Day'
  return service === 'overnight' || service === 'express' ? 'Express' : 'Regular'
}

function insuranceKind(row: Pricing, fee: number): InsuranceKind {
  if (row.courier_code === ALWAYS_INSURED) return fee > 0 ? 'required' : 'included'
  return row.available_for_insurance && fee > 0 ? 'optional' : 'none'
}

function durationOf({
  shipment_duration_range: range,
  shipment_duration_unit: unit,
}: Pricing): Rate['duration'] {
  const [from, to = from] = (range?.match(/\d{1,3}/g) ?? []).map(Number)
  if (from === undefined || to === undefined) return null
  return unit === 'minutes' || unit === 'hours' || unit === 'days' ? { from, to, unit } : null
}
