import { array, integer, optional, string, type } from 'superstruct'
import type { Point } from '../../../domain/places/distance.ts'
import type { RoadMeter } from '../maps/provider.ts'
import { requestJson } from '../maps/request-json.ts'
import type { GoogleSettings } from './provider.ts'

/** In no order, and without any field that is zero: the first index, or no distance at all. */
const Matrix = array(
  type({
    destinationIndex: optional(integer()),
    distanceMeters: optional(integer()),
    condition: optional(string()),
    status: optional(type({ code: optional(integer()) })),
  }),
)

const toWaypoint = ({ lat, lon }: Point): object => ({
  waypoint: { location: { latLng: { latitude: lat, longitude: lon } } },
})

export function googleRoadMeter({ timeoutMs, ...google }: GoogleSettings, key: string): RoadMeter {
  return async (origin, destinations) => {
    const elements = await requestJson({
      service: 'Google Routes',
      url: `${google.routes}/distanceMatrix/v2:computeRouteMatrix`,
      headers: {
        'x-goog-api-key': key,
        'x-goog-fieldmask': 'originIndex,destinationIndex,distanceMeters,condition,status',
      },
      body: {
        origins: [toWaypoint(origin)],
        destinations: destinations.map(toWaypoint),
        travelMode: 'DRIVE',
      },
      reply: Matrix,
      timeoutMs,
    })
    const routes = elements.filter(({ condition, status }) => condition === 'ROUTE_EXISTS' && !status?.code)
    return destinations.map((_, index) => {
      const route = routes.find(({ destinationIndex = 0 }) => destinationIndex === index)
      return route ? (route.distanceMeters ?? 0) : null
    })
  }
}
