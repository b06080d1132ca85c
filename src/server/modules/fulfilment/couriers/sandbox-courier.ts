import { randomInt } from 'node:crypto'
import { onlyRow } from '../../../platform/db/database.ts'
import { randomToken } from '../../../platform/secrets/tokens.ts'
import {
  type BookingUpdate,
  type Courier,
  CourierRefusal,
  type Driver,
} from '../../../providers/couriers/courier.ts'
import { sandboxRates, sandboxTerms } from '../../../providers/sandbox/rates.ts'
import type { Services } from '../../services.ts'
import { findTrip, positionOf, stopTrip, type Trip } from './sandbox-trips.ts'
import { sandboxTrips } from './tables.ts'

export const TRIP_PATH = '/sandbox/driver'

const FOLLOW_MS = 4000

const DRIVER: Driver = {
  name: 'Joko Contoh',
  // No number starts with a zero after the country code, so calling it reaches nobody.
  phone: '+620000000000',
  plate: 'B 1234 UJI',
  vehicle: { en: 'Motorcycle', id: 'Sepeda motor' },
}

export function sandboxCourier(services: Services): Courier {
  return {
    name: 'sandbox',
    carriesParcels: true,
    rates: async (parcel) => sandboxRates(parcel),
    terms: sandboxTerms,
    async book({ reference, service, parcel }) {
      if (!sandboxRates(parcel).some((rate) => rate.courierId === service.courierId)) {
        throw new CourierRefusal('Sandbox courier: no such service on this route')
      }
      const waybill = `UJI${randomInt(1e9, 1e10)}`
      const trips = await services.db
        .insert(sandboxTrips)
        .values({ id: randomToken(), reference, waybill, startedAt: new Date(services.clock()) })
        .onConflictDoUpdate({ target: sandboxTrips.reference, set: { reference } })
        .returning()
      return updateOf(services, onlyRow(trips))
    },
    async read(id) {
      const trip = await findTrip(services, id)
      if (!trip) throw new CourierRefusal('Sandbox courier: no such trip')
      return updateOf(services, trip)
    },
    cancel: (id) => stopTrip(services, id, 'cancelled'),
    followMs: () => FOLLOW_MS,
  }
}

function updateOf(services: Services, trip: Trip): BookingUpdate {
  const { stage } = positionOf(services, trip)
  return {
    id: trip.id,
    stage,
    onHold: false,
    price: null,
    waybill: trip.waybill,
    trackingUrl: `${TRIP_PATH}/${trip.id}`,
    driver: stage === 'searching' || trip.stoppedAs ? null : DRIVER,
  }
}
