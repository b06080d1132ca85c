import { toFlag } from '../../../../contract/fields.ts'
import type { WireOutlet } from '../../../../contract/shop/outlets.ts'
import type { Locale } from '../../../../domain/locale.ts'
import { isOpen, openingState, type Schedule, type Shift, shiftsOn } from '../../../../domain/time/hours.ts'
import { addDays, instantAt, wallClock, zoneLabel } from '../../../../domain/time/zoned-time.ts'
import { dayName } from '../../../platform/text/calendar-text.ts'

type WireHours = Pick<
  WireOutlet,
  | 'time_zone'
  | 'time_zone_label'
  | 'local_date'
  | 'fstore_status'
  | 'store_is_open'
  | 'shop_hours_today'
  | 'store_open_date_tomorrow'
  | 'store_closing_date_today'
  | 'working_hours'
>
type WireShift = WireOutlet['working_hours'][number]['times'][number]
type WireStretch = NonNullable<WireOutlet['store_open_date_tomorrow']>

const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0]

export function toWireHours(schedule: Schedule, now: number, locale: Locale): WireHours {
  const { timeZone } = schedule
  const { status, opensAt, closesAt } = openingState(schedule, now)
  const today = wallClock(now, timeZone).date
  const shifts = shiftsOn(today, schedule)
  const [first, last] = [shifts[0], shifts.at(-1)]
  return {
    time_zone: timeZone,
    time_zone_label: zoneLabel(now, timeZone),
    local_date: today,
    fstore_status: status,
    store_is_open: toFlag(isOpen(status)),
    shop_hours_today:
      first && last
        ? { ...toWireShift({ start: first.start, end: last.end }), times: shifts.map(toWireShift) }
        : null,
    store_open_date_tomorrow:
      opensAt === null ? null : toWireStretch(opensAt, openingState(schedule, opensAt).closesAt, timeZone),
    store_closing_date_today:
      closesAt === null ? null : toWireStretch(latestShiftStart(schedule, today, now), closesAt, timeZone),
    working_hours: MONDAY_FIRST.map((day) => ({
      day,
      day_name: dayName(day, locale),
      times: (schedule.week[day] ?? []).toSorted((a, b) => a.start.localeCompare(b.start)).map(toWireShift),
    })),
  }
}

function toWireShift({ start, end }: Shift): WireShift {
  return { start_time: `${start}:00`, end_time: `${end}:00`, fstart_time: start, fend_time: end }
}

/** A stretch with no end is shown to the end of its first day. */
function toWireStretch(from: number, to: number | null, timeZone: string): WireStretch {
  const start = wallClock(from, timeZone)
  const end = to === null ? { date: start.date, time: '24:00' } : wallClock(to, timeZone)
  const shift = toWireShift({ start: start.time.slice(0, 5), end: end.time.slice(0, 5) })
  return { date: start.date, times: [{ ...shift, end_date: end.date }] }
}

function latestShiftStart(schedule: Schedule, today: string, now: number): number {
  const starts = [addDays(today, -1), today].flatMap((date) =>
    shiftsOn(date, schedule).map((shift) => instantAt(date, shift.start, schedule.timeZone)),
  )
  return starts.findLast((start) => start <= now) ?? now
}
