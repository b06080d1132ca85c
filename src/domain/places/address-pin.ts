import { ADDRESS_LENGTHS, type AddressDraft, NO_REGIONS, type RegionIds, stripPercent } from './address.ts'
import type { Point } from './distance.ts'
import { straightLineMetres } from './straight-line.ts'

/** What a map knows about a point. */
export interface KnownPlace extends RegionIds {
  point: Point
  address: string
  countryId: string | null
  postalCode: string | null
}

/** A pin that moves less than this is being corrected, not taken to another address. */
const SAME_PLACE_METRES = 200

const movesAway = ({ point: before }: AddressDraft, point: Point): boolean =>
  before !== null && straightLineMetres(before, point) > SAME_PLACE_METRES

/** For a form that does not show the regions, where another place's postal code would send a parcel there unseen. */
export function withoutStaleRegions(draft: AddressDraft, point: Point): AddressDraft {
  return movesAway(draft, point) ? { ...draft, ...NO_REGIONS, postalCode: '' } : draft
}

/** The regions follow the pin. The shopper's own words, which are better than a map's, stay unless it moved away. */
export function withPin(draft: AddressDraft, point: Point, place: KnownPlace | null): AddressDraft {
  if (!place) return { ...draft, point }
  const hasMoved = movesAway(draft, point)
  const keepsWords = draft.address.trim() !== '' && !hasMoved
  return {
    ...draft,
    point,
    address: keepsWords ? draft.address : stripPercent(place.address).slice(0, ADDRESS_LENGTHS.address),
    countryId: place.countryId ?? draft.countryId,
    stateId: place.stateId,
    cityId: place.cityId,
    subdistrictId: place.subdistrictId,
    postalCode: place.postalCode ?? (hasMoved ? '' : draft.postalCode),
  }
}
