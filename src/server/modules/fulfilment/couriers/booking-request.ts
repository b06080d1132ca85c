import type { Db } from '../../../platform/db/database.ts'
import { type BookingRequest, CourierRefusal } from '../../../providers/couriers/courier.ts'
import type { Shipment } from './bookings.ts'
import { parcelOf, senderPhone } from './parcel.ts'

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
