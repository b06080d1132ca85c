import type { Locale } from '../locale.ts'
import { formatNumber } from '../numbers.ts'

export interface Point {
  lat: number
  lon: number
}

const EARTH_RADIUS_METRES = 6_371_000

const radians = (degrees: number): number => (degrees * Math.PI) / 180

export function straightLineMetres(from: Point, to: Point): number {
  const haversine =
    Math.sin(radians(to.lat - from.lat) / 2) ** 2 +
    Math.cos(radians(from.lat)) * Math.cos(radians(to.lat)) * Math.sin(radians(to.lon - from.lon) / 2) ** 2
  return Math.round(2 * EARTH_RADIUS_METRES * Math.asin(Math.min(1, Math.sqrt(haversine))))
}

export function formatKilometres(kilometres: number, locale: Locale): string {
  const rounded = Math.round(kilometres * 10) / 10
  return `${formatNumber(rounded, locale, rounded < 100 && !Number.isInteger(rounded) ? 1 : 0)} km`
}

/** How far an outlet delivers. With no radius it reads 1 km, the least that is ever billed. */
export function formatFarthest(
  { maxRadiusKm, freeRadiusKm }: Record<'maxRadiusKm' | 'freeRadiusKm', number>,
  locale: Locale,
): string {
  return formatKilometres(Math.max(maxRadiusKm, freeRadiusKm) || 1, locale)
}
