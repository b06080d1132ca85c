import { openingState, type Shift } from '../time/hours.ts'
import { MINUTE } from '../time/zoned-time.ts'

interface CourierOpening {
  type: 'open' | 'closing' | 'close'
  /** 0 unless it is closing. */
  minutesLeft: number
}

/** A service keeps the same hours every day. One without hours runs all day. */
export function courierOpening(hours: Shift | null, now: number, timeZone: string): CourierOpening {
  if (!hours) return { type: 'open', minutesLeft: 0 }
  const week = Array.from({ length: 7 }, () => [hours])
  const { status, closesAt } = openingState({ timeZone, week, holidays: [], paused: false }, now)
  if (status === 'closing' && closesAt !== null) {
    return { type: 'closing', minutesLeft: Math.ceil((closesAt - now) / MINUTE) }
  }
  return { type: status === 'open' ? 'open' : 'close', minutesLeft: 0 }
}
