import { toFlag } from '../../../contract/fields.ts'
import type { Locale } from '../../../domain/locale.ts'
import { isOpen, openingState } from '../../../domain/time/hours.ts'
import { isPickUpTime } from '../../../domain/time/ready-time.ts'
import { wallClock, weekdayOf, zonedTimestamp, zoneLabel } from '../../../domain/time/zoned-time.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { dayName, formatDate } from '../../platform/text/calendar-text.ts'
import type { Outlet } from '../stores/index.ts'

/** A closed outlet may take orders for its next opening. One that is paused, or has none planned, may not. */
export function takesOrders({ schedule, acceptsWhenClosed }: Outlet, now: number): boolean {
  const { status, opensAt } = openingState(schedule, now)
  return isOpen(status) || (acceptsWhenClosed && opensAt !== null)
}

export function requirePickUpTime(outlet: Outlet, now: number, time: Date): void {
  if (!isPickUpTime(outlet, now, time.getTime())) throw new ApiError('PICKUP_TIME_INVALID')
}

/** Nobody's order is put off until the next opening unless they have agreed to wait. */
export function requireTakingOrders(outlet: Outlet, now: number, agreesToWait: boolean): void {
  const { name, schedule, acceptsWhenClosed } = outlet
  const { status, opensAt } = openingState(schedule, now)
  if (isOpen(status)) return
  if (opensAt === null) {
    throw new ApiError('OUTLET_CLOSED', {
      en: `${name} is not taking orders at the moment.`,
      id: `${name} sedang tidak menerima pesanan.`,
    })
  }
  if (acceptsWhenClosed && agreesToWait) return

  const { date, time } = wallClock(opensAt, schedule.timeZone)
  const day = (locale: Locale): string => `${dayName(weekdayOf(date), locale)}, ${formatDate(date, locale)}`
  const hour = `${time.slice(0, 5)} ${zoneLabel(opensAt, schedule.timeZone)}`
  throw new ApiError(
    'OUTLET_CLOSED',
    {
      en: `${name} is closed. It opens again on ${day('en')} at ${hour}.`,
      id: `${name} sedang tutup. Buka lagi hari ${day('id')} pukul ${hour}.`,
    },
    {
      data: () => ({
        opens_at: zonedTimestamp(opensAt, schedule.timeZone),
        accepts_orders: toFlag(acceptsWhenClosed),
      }),
    },
  )
}
