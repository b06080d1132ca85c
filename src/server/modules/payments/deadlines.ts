import { DAY, MINUTE } from '../../../domain/time/zoned-time.ts'

/** How long an unpaid order holds its stock. Changing the method does not extend it. */
export const TIME_TO_PAY = 60 * MINUTE

/** An attempt that the gateway has not answered for by then was left by a server that stopped. */
export const TIME_TO_OPEN = MINUTE

/** How long past a deadline the last look may wait for room under the gateway's rate limit. */
export const TIME_TO_LOOK = 10 * MINUTE

/** A QRIS code that the gateway will not cancel can be paid for this long. */
export const LONGEST_CHARGE = 2 * DAY

/** Often while the answer is likely soon, and ever more rarely after. */
export function nextLook(since: Date, now: number): number {
  return now + Math.min(Math.max((now - since.getTime()) / 2, MINUTE), DAY / 4)
}
