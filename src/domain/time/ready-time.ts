import { isOpen, openingState, type Schedule } from './hours.ts'
import { DAY, MINUTE } from './zoned-time.ts'

interface Kitchen {
  schedule: Schedule
  preparationMinutes: number
}

const SLOT = 30 * MINUTE

/** So that the first time on offer is still good when the shopper has finished checking out. */
const TIME_TO_CHECK_OUT = 10 * MINUTE

/** Now if the outlet is open, else its next opening. Null if it has none planned. */
export function startsWorkAt(schedule: Schedule, now: number): number | null {
  const { status, opensAt } = openingState(schedule, now)
  return isOpen(status) ? now : opensAt
}

/** When an order placed now should be ready, to the minute. */
export function readyAt({ schedule, preparationMinutes }: Kitchen, now: number): number | null {
  const start = startsWorkAt(schedule, now)
  return start === null ? null : Math.ceil(start / MINUTE + preparationMinutes) * MINUTE
}

/** The half hours of the coming day's trade at which an order can be waiting on the counter. */
export function pickUpTimes(kitchen: Kitchen, now: number): number[] {
  return slotsFrom(kitchen, now).filter(
    (slot) => slot >= now + TIME_TO_CHECK_OUT + kitchen.preparationMinutes * MINUTE,
  )
}

export function isPickUpTime(kitchen: Kitchen, now: number, time: number): boolean {
  return slotsFrom(kitchen, now).includes(time)
}

function slotsFrom({ schedule, preparationMinutes }: Kitchen, now: number): number[] {
  const slots: number[] = []
  let start = startsWorkAt(schedule, now)
  const horizon = (start ?? now) + DAY
  while (start !== null && start < horizon) {
    const end = Math.min(openingState(schedule, start).closesAt ?? horizon, horizon)
    const first = Math.ceil((start + preparationMinutes * MINUTE) / SLOT) * SLOT
    for (let slot = first; slot < end; slot += SLOT) slots.push(slot)
    start = startsWorkAt(schedule, end)
  }
  return slots
}
