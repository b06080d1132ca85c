import type { Locale } from '../locale.ts'
import { formatNumber } from '../numbers.ts'

export interface Point {
  lat: number
  lon: number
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
