import type { Destination } from '../../../domain/fulfilment/fulfilment.ts'
import type { Db } from '../../platform/db/database.ts'
import { requireAddress } from '../places/index.ts'

export async function requireDestination(
  db: Db,
  customerId: number,
  addressId: number,
): Promise<Destination> {
  const address = await requireAddress(db, customerId, addressId)
  return {
    name: address.name,
    street: address.address,
    regions: [address.subdistrict_name, address.city_name, address.state_name].filter(
      (name) => name !== null,
    ),
    postalCode: address.postal_code,
    note: address.note,
    countryId: address.country_id,
    cityId: address.city_id,
    subdistrictId: address.subdistrict_id,
    point: { lat: address.lat, lon: address.lon },
  }
}
