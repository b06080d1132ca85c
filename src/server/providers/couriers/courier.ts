import type { GoodsKind } from '../../../domain/catalog/goods.ts'
import type { BookingStage } from '../../../domain/fulfilment/booking-stages.ts'
import type { InsuranceOffer } from '../../../domain/fulfilment/courier-insurance.ts'
import { type CourierGroup, isDriven } from '../../../domain/fulfilment/delivery.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Point } from '../../../domain/places/distance.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { Shift } from '../../../domain/time/hours.ts'
import type { Localized } from '../../platform/text/localized.ts'

/** Value and weight are of one unit. */
interface ParcelItem {
  name: string
  kind: GoodsKind
  value: Minor
  grams: number
  quantity: number
}

export interface Parcel {
  from: Point
  to: Point
  /** Null unless both ends have one. Parcel couriers go by these, and drivers by the pins. */
  postalCodes: { from: string; to: string } | null
  items: ParcelItem[]
}

export const parcelValue = ({ items }: Parcel): Minor => sumBy(items, (item) => item.value * item.quantity)

export function canCarry({ group }: Service, { postalCodes }: Parcel): boolean {
  return isDriven(group) || postalCodes !== null
}

export interface Service {
  courierId: string
  courierName: string
  serviceCode: string
  serviceName: string
  group: CourierGroup
}

export interface Rate extends Service {
  /** Without the insurance fee. */
  price: Minor
  insurance: InsuranceOffer
  duration: { from: number; to: number; unit: 'minutes' | 'hours' | 'days' } | null
  /** Null for a service that runs all day. */
  hours: Shift | null
}

export interface Contact {
  name: string
  phone: string
  address: string
  note: string
}

export interface BookingRequest {
  /** The same reference gives the same booking, however often it is sent. */
  reference: string
  service: Service
  insured: boolean
  parcel: Parcel
  sender: Contact
  recipient: Contact
}

export interface Driver {
  name: string
  phone: string | null
  plate: string | null
  vehicle: Localized | null
}

/** How a booking stands at the provider. */
export interface BookingUpdate {
  id: string
  /** Null when the provider's status does not say how far the parcel has come. */
  stage: BookingStage | null
  onHold: boolean
  waybill: string | null
  /** An https address, or a path on this server. */
  trackingUrl: string | null
  driver: Driver | null
  /** What the store is charged, with insurance. It may change, as when the parcel is weighed. */
  price: Minor | null
}

/** Hooks carry no time or sequence, so nothing in one is believed: it only prompts a read of the booking. */
export interface BookingNotice {
  about: 'booking'
  id: string
}

export type CourierName = 'biteship' | 'sandbox'

/** One way of reaching couriers. Every call rejects with a `CourierFailure`. */
export interface Courier {
  name: CourierName
  /** False when all of its services are drivers. */
  carriesParcels: boolean
  /** Of the services that can carry it. Empty when nobody serves the route. */
  rates(parcel: Parcel): Promise<Rate[]>
  terms(courierId: string, group: CourierGroup): Localized[]
  book(request: BookingRequest): Promise<BookingUpdate>
  read(id: string): Promise<BookingUpdate>
  cancel(id: string): Promise<void>
  /** How long to leave a booking before reading it again. */
  followMs(group: CourierGroup): number
}

/** Safe to log: it holds statuses and error numbers, never the provider's words, which may quote an address. */
export class CourierFailure extends Error {}

/** A definite no. After any other failure, the provider may have done what it was asked. */
export class CourierRefusal extends CourierFailure {}
