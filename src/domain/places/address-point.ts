import { isPinned } from './address.ts'
import type { Point } from './distance.ts'
import { cleanText } from '../text.ts'

/** Where a map opens when the outlet has no pin of its own. */
export const CENTRAL_JAKARTA: Point = { lat: -6.175392, lon: 106.827153 }

const METRES_PER_DEGREE = 111_195
/** Where web maps end. */
const MAX_LATITUDE = 85

const DECIMALS = /^\(?([+-]?\d+(?:[.,]\d+)?)°?(?:\s*[,;]\s*|\s+)([+-]?\d+(?:[.,]\d+)?)°?\)?$/
/** In a map's link: the marked place, else the middle of the view. */
const IN_LINK = [
  /!3d(-?[\d.]+)!4d(-?[\d.]+)/,
  /(?:@|[?&](?:q|query|ll)=|geo:)(-?[\d.]+)(?:,|%2C)\+?(-?[\d.]+)/i,
]
const ANGLE = /(\d+(?:\.\d+)?)°\s*(?:(\d+(?:\.\d+)?)['′]\s*)?(?:(\d+(?:\.\d+)?)["″]\s*)?([NSEW])/g

/** A latitude and longitude as map apps copy them: decimals, degrees and minutes, or a link that holds them. */
export function parsePoint(typed: string): Point | null {
  const text = cleanText(typed).replaceAll('−', '-')
  const pair = [DECIMALS, ...IN_LINK].map((pattern) => pattern.exec(text)).find(Boolean)
  const [lat = NaN, lon = NaN] = pair
    ? pair.slice(1).map((part) => Number(part.replace(',', '.')))
    : anglesIn(text)
  const point = { lat, lon }
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && isPinned(point) ? point : null
}

function anglesIn(text: string): number[] {
  return [...text.matchAll(ANGLE)].map(([, degrees, minutes = 0, seconds = 0, side]) => {
    const angle = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600
    return side === 'S' || side === 'W' ? -angle : angle
  })
}

/** Six decimals are about a hand's width. */
export function roundPoint({ lat, lon }: Point): Point {
  return { lat: Number(lat.toFixed(6)), lon: Number(lon.toFixed(6)) }
}

export function formatPoint({ lat, lon }: Point): string {
  return `${lat.toFixed(6)}, ${lon.toFixed(6)}`
}

export function movePoint({ lat, lon }: Point, metresNorth: number, metresEast: number): Point {
  const east = lon + metresEast / (METRES_PER_DEGREE * Math.cos((lat * Math.PI) / 180))
  return {
    lat: Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, lat + metresNorth / METRES_PER_DEGREE)),
    lon: Math.max(-180, Math.min(180, east)),
  }
}
