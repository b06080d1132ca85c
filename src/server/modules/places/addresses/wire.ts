import { toFlag } from '../../../../contract/fields.ts'
import type { WireAddress } from '../../../../contract/shop/addresses.ts'
import { regionName } from '../regions/regions.ts'
import type { addresses } from './tables.ts'

export function toWireAddress(row: typeof addresses.$inferSelect): WireAddress {
  return {
    id: row.id,
    name: row.name,
    address: row.address,
    note: row.note,
    country_id: row.countryId,
    state_id: row.stateId,
    state_name: regionName(row.stateId),
    city_id: row.cityId,
    city_name: regionName(row.cityId),
    subdistrict_id: row.subdistrictId,
    subdistrict_name: regionName(row.subdistrictId),
    postal_code: row.postalCode,
    lat: row.lat,
    lon: row.lon,
    is_default: toFlag(row.isDefault),
  }
}
