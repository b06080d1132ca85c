export const MINUTE = 60_000
export const DAY = 1440 * MINUTE

const wallClocks = new Map<string, Intl.DateTimeFormat>()
/** Opening hours ask about the same few minutes again and again, and `Intl` is slow. */
const knownOffsets = new Map<string, number>()
const MAX_KNOWN_OFFSETS = 10_000

/** Minutes that a zone's clocks are ahead of UTC at an instant. The machine's own zone plays no part. */
export function offsetMinutes(instant: number, timeZone: string): number {
  const key = Math.floor(instant / MINUTE) + timeZone
  const known = knownOffsets.get(key)
  if (known !== undefined) return known
  const offset = lookUpOffset(instant, timeZone)
  if (knownOffsets.size > MAX_KNOWN_OFFSETS) knownOffsets.clear()
  knownOffsets.set(key, offset)
  return offset
}

function lookUpOffset(instant: number, timeZone: string): number {
  let format = wallClocks.get(timeZone)
  if (!format) {
    format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
    wallClocks.set(timeZone, format)
  }
  const [, sign, hours = '0', minutes = '0'] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
}

/** The date (`2026-01-31`) and time (`18:05:00`) on a zone's wall clock. */
export function wallClock(instant: number, timeZone: string): { date: string; time: string } {
  const text = new Date(instant + offsetMinutes(instant, timeZone) * MINUTE).toISOString()
  return { date: text.slice(0, 10), time: text.slice(11, 19) }
}

/** ISO 8601 on the zone's wall clock, with its offset. */
export function zonedTimestamp(instant: number, timeZone: string): string {
  const { date, time } = wallClock(instant, timeZone)
  const offset = offsetMinutes(instant, timeZone)
  return `${date}T${time}${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset) * MINUTE).toISOString().slice(11, 16)}`
}

/**
 * The instant at which a zone's wall clock shows `time` (`HH:MM`, up to `24:00`) on `date`. A time that daylight
 * saving skips moves forward with the clocks, and one that it repeats means the first of the two.
 */
export function instantAt(date: string, time: string, timeZone: string): number {
  const asUtc = Date.parse(`${date}T${time}:00Z`)
  const before = offsetMinutes(asUtc - DAY, timeZone)
  const after = offsetMinutes(asUtc + DAY, timeZone)
  const holds = (offset: number): boolean => offsetMinutes(asUtc - offset * MINUTE, timeZone) === offset
  return asUtc - (before === after || holds(before) || !holds(after) ? before : after) * MINUTE
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10)
}

/** 0 is Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay()
}

const INDONESIAN_ZONES: Record<string, string> = {
  'Asia/Jakarta': 'WIB',
  'Asia/Pontianak': 'WIB',
  'Asia/Makassar': 'WITA',
  'Asia/Jayapura': 'WIT',
}

/** Shown beside an outlet's times, since the shopper's clock may be in another zone. */
export function zoneLabel(instant: number, timeZone: string): string {
  return INDONESIAN_ZONES[timeZone] ?? `GMT${zonedTimestamp(instant, timeZone).slice(19)}`
}

/** A day that the calendar has, written `2026-01-31`. */
export function isDate(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}
