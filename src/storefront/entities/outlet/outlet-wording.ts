import type { Shift } from '../../../domain/time/hours.ts'
import { DAY, weekdayOf } from '../../../domain/time/zoned-time.ts'
import { dayAndMonth, weekdayName } from '../../i18n/calendar.ts'
import type { Outlet } from './outlet-api.ts'
import type { Translate } from '../../i18n/texts.ts'

/** "tomorrow", "Monday" or "Monday, 4 Jan", counted from the outlet's own today. */
function describeDay(date: string, today: string, t: Translate): string {
  const daysAway = (Date.parse(date) - Date.parse(today)) / DAY
  if (daysAway <= 1) return t(daysAway <= 0 ? 'calendar.today' : 'calendar.tomorrow')
  return `${weekdayName(weekdayOf(date), t)}, ${dayAndMonth(date, t)}`
}

/** When the outlet next closes or opens. */
export function describeNextChange(outlet: Outlet, t: Translate): string {
  const { opensAt, closesAt, status, zoneLabel, today } = outlet
  if (opensAt) {
    const time = `${opensAt.time} ${zoneLabel}`
    if (status === 'opening') return t('outlet.opens_at', { time })
    return t('outlet.opens_on', { day: describeDay(opensAt.date, today, t), time })
  }
  if (status === 'off' || status === 'close') return t('outlet.no_opening')
  // Round-the-clock hours that stop days from now are not worth a closing time.
  if (!closesAt || Date.parse(closesAt.date) - Date.parse(today) > DAY) return t('outlet.all_day')
  return t('outlet.closes_at', { time: `${closesAt.time} ${zoneLabel}` })
}

export function describeShifts(shifts: readonly Shift[], t: Translate): string {
  if (shifts.length === 0) return t('outlet.day_off')
  return shifts
    .map(({ start, end }) => (start === '00:00' && end === '24:00' ? t('outlet.all_day') : `${start}–${end}`))
    .join(', ')
}
