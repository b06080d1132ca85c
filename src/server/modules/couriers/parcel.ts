import type { Point } from '../../../domain/distance.ts'
import type { Line } from '../../../domain/line.ts'
import type { Parcel } from '../../providers/couriers/courier.ts'
import type { Destination } from '../orders/tables.ts'
import type { Outlet } from '../outlets/outlets.ts'
import type { Store } from '../stores/stores.ts'

type PackedLine = Pick<Line, 'name' | 'unitPrice' | 'weightGrams' | 'quantity'>

/** Couriers need a weight, and many menus give none. */
const ASSUMED_GRAMS = 250

/** Null when an end has no pin, or the address is abroad. */
export function parcelOf(from: Point | null, destination: Destination, lines: PackedLine[]): Parcel | null {
  if (!from || !destination.point || destination.countryId !== 'ID') return null
  const items = lines.map(({ name, unitPrice, weightGrams, quantity }) => ({
    name,
    value: unitPrice,
    grams: weightGrams || ASSUMED_GRAMS,
    quantity,
  }))
  return { from, to: destination.point, items }
}

/** The number that a driver calls to find the outlet. Empty when there is none. */
export function senderPhone(store: Pick<Store, 'phone'>, outlet: Outlet): string {
  return outlet.phone ?? outlet.whatsapp ?? store.phone
}
