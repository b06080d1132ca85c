import { toFlag } from '../../../../contract/fields.ts'
import type { WireRate } from '../../../../contract/shop/couriers.ts'
import { courierOpening } from '../../../../domain/fulfilment/courier-hours.ts'
import type { Locale } from '../../../../domain/locale.ts'
import type { Minor } from '../../../../domain/money.ts'
import type { View } from '../../../platform/http/view.ts'
import type { Rate } from '../../../providers/couriers/courier.ts'
import { rateIdOf } from './rates.ts'
import { ALL_DAY, INSURANCE_TEXTS, UNITS } from './texts.ts'

/** `goodsValue` is what insurance would cover. */
export function toWireRate(rate: Rate, goodsValue: Minor, timeZone: string, view: View): WireRate {
  const { hours, duration, insurance } = rate
  const opening = courierOpening(hours, view.now, timeZone)
  return {
    rate_id: rateIdOf(rate),
    courier_id: rate.courierId,
    logistic_name: rate.courierName,
    rate_name: rate.serviceName,
    rate_type: rate.group,
    final_price: view.major(rate.price),
    image_url: null,
    max_day: duration?.unit === 'days' ? duration.to : 0,
    estimate_time: durationText(duration, view.locale),
    working_hour: hours ? `${hours.start}-${hours.end}` : ALL_DAY[view.locale],
    time_oprational: hours && { open_time: hours.start, close_time: hours.end },
    opening: { type: opening.type, minutes_left: opening.minutesLeft },
    insurance_available: toFlag(insurance.kind !== 'none'),
    must_use_insurance: toFlag(insurance.kind === 'required'),
    insurance_included: toFlag(insurance.kind === 'included'),
    insurance_fee: view.major(insurance.kind === 'none' ? 0 : insurance.fee),
    insurance_details: insuranceDetails(rate, goodsValue, view),
  }
}

function durationText(duration: Rate['duration'], locale: Locale): string {
  if (!duration) return ''
  const { from, to, unit } = duration
  return `${from === to ? to : `${from}-${to}`} ${UNITS[unit][to === 1 ? 'one' : 'many'][locale]}`
}

function insuranceDetails({ insurance }: Rate, goodsValue: Minor, view: View): WireRate['insurance_details'] {
  if (insurance.kind === 'none') return []
  const say = (text: keyof typeof INSURANCE_TEXTS): string => INSURANCE_TEXTS[text][view.locale]
  return [
    { field: say('value'), values: [view.money(goodsValue)] },
    {
      field: say('fee'),
      values: [insurance.kind === 'included' ? say('included') : view.money(insurance.fee)],
    },
    { field: say('claim'), values: [say('keepProof'), say('tellOutlet')] },
  ]
}
