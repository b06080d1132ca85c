import { openingState } from '../../../domain/hours.ts'
import { MINUTE } from '../../../domain/zoned-time.ts'
import type { Outlet } from '../outlets/outlets.ts'

/** Time for staff to undo a hand-over before the order closes by itself. */
export const COMPLETE_AFTER = 60 * MINUTE

/**
 * When the outlet will have been open for its set minutes since `from`. A pause does not stop this clock, and an
 * outlet with no opening planned gets plain minutes: either way the shopper would otherwise wait for ever.
 */
export function answerDeadline(outlet: Pick<Outlet, 'schedule' | 'answerMinutes'>, from: number): number {
  const schedule = { ...outlet.schedule, paused: false }
  let left = outlet.answerMinutes * MINUTE
  let at = from
  for (;;) {
    const { opensAt, closesAt } = openingState(schedule, at)
    if (opensAt !== null) {
      at = opensAt
    } else if (closesAt !== null && closesAt < at + left) {
      left -= closesAt - at
      at = closesAt
    } else {
      return at + left
    }
  }
}
