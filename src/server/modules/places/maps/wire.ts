import type { WirePlace } from '../../../../contract/shop/maps.ts'
import { INDONESIA, NO_REGIONS } from '../../../../domain/places/address.ts'
import { matchRegions } from '../../../../domain/places/region-match.ts'
import type { AddressPart, Place } from '../../../providers/maps/provider.ts'
import { isCountry } from '../regions/countries.ts'
import { regionsIn } from '../regions/regions.ts'

export function toWirePlace({ address, point, parts }: Place): WirePlace {
  return {
    formatted_address: address,
    geometry: { location: { lat: point.lat, lng: point.lon } },
    address_components: parts.map(({ long, short, types }) => ({
      long_name: long,
      short_name: short,
      types,
    })),
    region: regionOf(parts),
  }
}

function regionOf(parts: AddressPart[]): WirePlace['region'] {
  const namesOf = (type: string): string[] =>
    parts.filter((part) => part.types.includes(type)).flatMap((part) => [part.long, part.short])
  const country = namesOf('country').find(isCountry) ?? null
  const names = {
    states: namesOf('administrative_area_level_1'),
    cities: namesOf('administrative_area_level_2'),
    subdistricts: namesOf('administrative_area_level_3'),
  }
  const ids = country === INDONESIA ? matchRegions(names, regionsIn) : NO_REGIONS
  return {
    country_id: country,
    state_id: ids.stateId,
    city_id: ids.cityId,
    subdistrict_id: ids.subdistrictId,
    postal_code: namesOf('postal_code')[0] ?? null,
  }
}
