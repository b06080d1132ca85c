import { addDays, instantAt, MINUTE, wallClock, weekdayOf } from './zoned-time.ts'

/** Wall-clock `HH:MM`. An end at or before the start falls on the next day; `00:00` to `24:00` is all day. */
export interface Shift {
  start: string
  end: string
}

export interface Schedule {
  timeZone: string
  /** Seven days, Sunday first. */
  week: Shift[][]
  /** Dates on which no shift starts. */
  holidays: string[]
  paused: boolean
}

export type OutletStatus = 'open' | 'closing' | 'opening' | 'close' | 'off'

interface OpeningState {
  status: OutletStatus
  /** While open; null if it never closes. */
  closesAt: number | null
  /** While closed; null if paused or no opening is planned. */
  opensAt: number | null
}

const SOON_MINUTES = 45

/** Far enough to see past the longest holiday that a shop plans. */
const DAYS_AHEAD = 62

export function isOpen(status: OutletStatus): boolean {
  return status === 'open' || status === 'closing'
}

export function shiftsOn(date: string, schedule: Schedule): Shift[] {
  if (schedule.holidays.includes(date)) return []
  return (schedule.week[weekdayOf(date)] ?? []).toSorted((a, b) => a.start.localeCompare(b.start))
}

export function openingState(schedule: Schedule, now: number): OpeningState {
  if (schedule.paused) return { status: 'off', closesAt: null, opensAt: null }
  // Otherwise the slowest case, as it takes nine days of shifts to tell.
  if (neverCloses(schedule)) return { status: 'open', closesAt: null, opensAt: null }
  const isSoon = (instant: number): boolean => instant - now < SOON_MINUTES * MINUTE
  const today = wallClock(now, schedule.timeZone).date
  const dayStart = instantAt(today, '00:00', schedule.timeZone)
  const dayEnd = instantAt(today, '24:00', schedule.timeZone)

  let tradesToday = false
  for (const { from, to } of openSpans(schedule, addDays(today, -1))) {
    tradesToday ||= to > dayStart && from < dayEnd
    if (to <= now) continue
    if (from <= now) {
      return { status: isSoon(to) ? 'closing' : 'open', closesAt: to === Infinity ? null : to, opensAt: null }
    }
    if (isSoon(from)) return { status: 'opening', closesAt: null, opensAt: from }
    return { status: tradesToday ? 'close' : 'off', closesAt: null, opensAt: from }
  }
  return { status: tradesToday ? 'close' : 'off', closesAt: null, opensAt: null }
}

function neverCloses({ week, holidays }: Schedule): boolean {
  return (
    holidays.length === 0 &&
    week.length === 7 &&
    week.every(([shift]) => shift?.start === '00:00' && shift.end === '24:00')
  )
}

/** Shifts as instants, in order, joined where they touch. Over a week without a break counts as endless. */
export function* openSpans(
  schedule: Schedule,
  firstDate: string,
  moreDays = DAYS_AHEAD,
): Generator<{ from: number; to: number }> {
  let span: { from: number; to: number; firstDay: number } | undefined
  for (let day = 0; day <= moreDays; day++) {
    const date = addDays(firstDate, day)
    for (const { start, end } of shiftsOn(date, schedule)) {
      const from = instantAt(date, start, schedule.timeZone)
      const to = instantAt(end <= start ? addDays(date, 1) : date, end, schedule.timeZone)
      if (span && from <= span.to) {
        span.to = Math.max(span.to, to)
        if (day - span.firstDay > 8) return yield { from: span.from, to: Infinity }
      } else {
        if (span) yield span
        span = { from, to, firstDay: day }
      }
    }
  }
  if (span) yield span
}

/** Whether a change of hours or holidays closes the outlet at this instant, or for the whole of its day. */
export function isNewlyClosed(instant: number, before: Schedule, after: Schedule): boolean {
  const { date } = wallClock(instant, after.timeZone)
  const isOpenThen = (schedule: Schedule): boolean =>
    [...openSpans(schedule, addDays(date, -2), 3)].some(({ from, to }) => from <= instant && instant <= to)
  const losesDay = shiftsOn(date, before).length > 0 && shiftsOn(date, after).length === 0
  return (losesDay || isOpenThen(before)) && !isOpenThen(after)
}
