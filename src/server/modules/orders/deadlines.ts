import { UNDO_MS } from '../../../contract/console/board.ts'
import { MINUTE } from '../../../domain/time/zoned-time.ts'

/** Time for staff to cancel after a hand-over before the order closes by itself. */
export const COMPLETE_AFTER = 60 * MINUTE

/** A little longer than Undo is on screen, so that a tap at its last moment still arrives in time. */
export const CONFIRM_AFTER = UNDO_MS + 1000

/** The least time left to a shopper who is told that their money, or some of it, has not arrived. */
export const TIME_TO_PAY_AGAIN = 60 * MINUTE
