import { COURIER_NEEDS, type CourierNeed } from '../../../../contract/console/couriers.ts'
import type { Line } from '../../../../domain/catalog/line.ts'
import type { Destination } from '../../../../domain/fulfilment/fulfilment.ts'
import type { Db } from '../../../platform/db/database.ts'
import { type BookingRequest, CourierRefusal, type Parcel } from '../../../providers/couriers/courier.ts'
import type { Outlet, Store } from '../../stores/index.ts'
import type { Shipment } from './bookings.ts'
import { loadGoodsKinds } from './goods.ts'

type PackedLine = Pick<Line, 'name' | 'unitPrice' | 'weightGrams' | 'quantity'> & {
  parts: { productId: number }[]
}

interface Sending {
  store: Pick<Store, 'id' | 'goodsKind'>
  outlet: Outlet
  destination: Destination
  lines: PackedLine[]
}

/** Couriers need a weight, and many menus give none. */
const ASSUMED_GRAMS = 250

/** Null when an end has no pin, or the address is abroad. */
export async function parcelOf(
  db: Db,
  { store, outlet, destination, lines }: Sending,
): Promise<Parcel | null> {
  if (!outlet.location || !destination.point || destination.countryId !== 'ID') return null
  const productIds = lines.flatMap((line) => line.parts.map((part) => part.productId))
  const kinds = await loadGoodsKinds(db, store.id, productIds)
  const items = lines.map(({ name, parts: [first], unitPrice, weightGrams, quantity }) => ({
    name,
    // A combo goes as its first product.
    kind: (first && kinds.get(first.productId)) ?? store.goodsKind,
    value: unitPrice,
    grams: weightGrams || ASSUMED_GRAMS,
    quantity,
  }))
  const [from, to] = [outlet.postalCode, destination.postalCode]
  return {
    from: outlet.location,
    to: destination.point,
    postalCodes: from && to ? { from, to } : null,
    items,
  }
}

/** The number that a driver calls to find the outlet. Empty when there is none. */
export function senderPhone(store: Pick<Store, 'phone'>, outlet: Outlet): string {
  return outlet.phone ?? outlet.whatsapp ?? store.phone
}

export function missingForCouriers(store: Pick<Store, 'phone'>, outlet: Outlet): CourierNeed[] {
  const has = {
    pin: outlet.location,
    address: outlet.address,
    phone: senderPhone(store, outlet),
    postal_code: outlet.postalCode,
  }
  return COURIER_NEEDS.filter((need) => !has[need])
}

export async function bookingRequest(
  db: Db,
  { booking, order, outlet, store }: Shipment,
): Promise<BookingRequest> {
  const { courier, destination, lines } = order
  const parcel = destination && (await parcelOf(db, { store, outlet, destination, lines }))
  if (!courier || !parcel) throw new CourierRefusal('The outlet or the address has lost its pin')
  return {
    reference: booking.reference,
    service: courier,
    insured: courier.insured,
    parcel,
    sender: {
      name: `${store.name} ${outlet.name}`,
      phone: senderPhone(store, outlet),
      address: outlet.address,
      // What the driver asks for at the counter.
      note: order.number,
    },
    recipient: {
      name: order.customerName,
      phone: order.customerPhone,
      address: [destination.street, ...destination.regions, destination.postalCode]
        .filter(Boolean)
        .join(', '),
      note: destination.note,
    },
  }
}
