import type { Line } from '../../../../domain/catalog/line.ts'
import { courierOpening } from '../../../../domain/fulfilment/courier-hours.ts'
import { insuranceTaken } from '../../../../domain/fulfilment/courier-insurance.ts'
import type { ChosenCourier, Destination } from '../../../../domain/fulfilment/fulfilment.ts'
import type { Minor } from '../../../../domain/money.ts'
import { zoneLabel } from '../../../../domain/time/zoned-time.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Courier, Rate } from '../../../providers/couriers/courier.ts'
import { takesOnlinePayment } from '../../payments/index.ts'
import type { Services } from '../../services.ts'
import type { Outlet, Store } from '../../stores/index.ts'
import { askRates } from './ask-rates.ts'
import { parcelOf, senderPhone } from './parcel.ts'
import { courierOf } from './store-courier.ts'

interface RateQuestion {
  store: Store
  outlet: Outlet
  destination: Destination
  lines: Line[]
  ip: string
}

export const rateIdOf = (rate: Rate): string => `${rate.courierId}:${rate.serviceCode}`

/** Calls no provider. */
export async function hasCouriers(services: Services, store: Store, outlet: Outlet): Promise<boolean> {
  return (await courierAt(services, store, outlet)) !== null
}

/** Cheapest first, closed services included. */
export async function ratesFor(services: Services, question: RateQuestion): Promise<Rate[]> {
  const { store, outlet, ip } = question
  const courier = await courierAt(services, store, outlet)
  const parcel = courier && (await parcelOf(services.db, question))
  if (!courier || !parcel) return []
  const rates = await askRates(services, courier, parcel, { store, ip })
  return rates.toSorted((one, other) => one.price - other.price)
}

export async function chosenRate(
  services: Services,
  question: RateQuestion & { rateId: string; insured: boolean },
): Promise<{ courier: ChosenCourier; shipping: Minor; insurance: Minor }> {
  const { rateId } = question
  const rate = (await ratesFor(services, question)).find((each) => rateIdOf(each) === rateId)
  if (!rate) throw new ApiError('SHIPPING_NOT_AVAILABLE')
  requireOpen(rate, services.clock(), question.outlet.schedule.timeZone)
  const { courierId, courierName, serviceCode, serviceName, group } = rate
  const { insured, fee } = insuranceTaken(rate.insurance, question.insured)
  return {
    courier: { rateId, courierId, courierName, serviceCode, serviceName, group, insured },
    shipping: rate.price,
    insurance: fee,
  }
}

async function courierAt(services: Services, store: Store, outlet: Outlet): Promise<Courier | null> {
  if (store.currency !== 'IDR' || !outlet.usesCouriers || !outlet.location) return null
  const courier = await courierOf(services, store)
  if (courier?.name === 'biteship' && !(senderPhone(store, outlet) && outlet.address)) {
    // Biteship would quote without them, and then refuse the booking of an order that is already paid.
    services.log.warn(
      { storeId: store.id, outlet: outlet.urlId },
      'Couriers are off at this outlet: it needs an address and a phone number.',
    )
    return null
  }
  // Couriers collect no cash.
  return courier && (await takesOnlinePayment(services, store)) ? courier : null
}

function requireOpen({ courierName, serviceName, hours }: Rate, now: number, timeZone: string): void {
  if (!hours || courierOpening(hours, now, timeZone).type !== 'close') return
  const when = `${hours.start}-${hours.end} ${zoneLabel(now, timeZone)}`
  throw new ApiError('SHIPPING_NOT_AVAILABLE', {
    en: `${courierName} ${serviceName} is closed now. Its hours are ${when}. Please choose another.`,
    id: `${courierName} ${serviceName} sedang tutup. Jam operasionalnya ${when}. Silakan pilih yang lain.`,
  })
}
