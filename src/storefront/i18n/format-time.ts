import { dayAndMonth } from './calendar.ts'
import type { Translate } from './texts.ts'

/** "4 Jan 2026", from a date or a timestamp. Read as text, so that the device's own zone changes nothing. */
export function formatDate(date: string, t: Translate): string {
  return `${dayAndMonth(date, t)} ${date.slice(0, 4)}`
}

/** "18:05 WIB", on the outlet's clock. */
export function formatClock(timestamp: string, zoneLabel: string): string {
  return `${timestamp.slice(11, 16)} ${zoneLabel}`
}

export function formatTime(timestamp: string, zoneLabel: string, t: Translate): string {
  return `${formatDate(timestamp, t)}, ${formatClock(timestamp, zoneLabel)}`
}
