import type { Point } from './distance.ts'

export function mapLink(place: { location: Point | null; address: string }): string {
  const query = place.location ? `${place.location.lat},${place.location.lon}` : place.address
  return `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(query)}`
}
