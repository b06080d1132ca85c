import type { Point } from '../../../domain/places/distance.ts'

/** One part of an address, typed in Google's vocabulary whoever found it. */
export interface AddressPart {
  long: string
  short: string
  types: string[]
}

export interface Place {
  address: string
  point: Point
  parts: AddressPart[]
}

interface Suggestion {
  id: string
  description: string
}

export interface Geocoder {
  suggest: (text: string, near: Point | null, session?: string) => Promise<Suggestion[]>
  place: (id: string, session?: string) => Promise<Place | null>
  placesAt: (point: Point) => Promise<Place[]>
}

/** Metres by road to each destination, or null where there is no route. */
export type RoadMeter = (origin: Point, destinations: Point[]) => Promise<(number | null)[]>

/** Its message is safe to log: it holds no key, search or location, and none of the provider's prose. */
export class MapsFailure extends Error {
  /** Such as `PERMISSION_DENIED`. */
  readonly reason: string

  constructor(service: string, status: number, reason: unknown) {
    const code = typeof reason === 'string' && /^[A-Z_]{1,40}$/.test(reason) ? reason : 'BAD_REPLY'
    super(`${service} failed: ${status} ${code}`)
    this.reason = code
  }
}
