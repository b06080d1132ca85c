import { expect, test } from 'vitest'
import type { Shift } from './hours.ts'
import { isPickUpTime, pickUpTimes, readyAt } from './ready-time.ts'
import { zonedTimestamp } from './zoned-time.ts'

const kitchen = (shifts: Shift[], paused = false) => ({
  preparationMinutes: 15,
  schedule: {
    timeZone: 'Asia/Makassar',
    week: Array.from({ length: 7 }, () => shifts),
    holidays: [],
    paused,
  },
})
const SPLIT = kitchen([
  { start: '08:00', end: '10:00' },
  { start: '23:00', end: '00:30' },
])

const at = (time: string) => Date.parse(`2026-03-02T${time}+08:00`)
const shown = (instant: number | null) => instant && zonedTimestamp(instant, 'Asia/Makassar').slice(8, 16)

test('an order is ready after the preparation time, counted from the next opening if need be', () => {
  expect(shown(readyAt(SPLIT, at('08:20:30')))).toBe('02T08:36')
  expect(shown(readyAt(SPLIT, at('12:00:00')))).toBe('02T23:15')
  expect(readyAt(kitchen([{ start: '08:00', end: '10:00' }], true), at('09:00:00'))).toBeNull()
})

test('later times fall within the hours, past midnight too, and leave time to prepare', () => {
  expect(pickUpTimes(SPLIT, at('08:40:00')).map(shown)).toEqual([
    '02T09:30',
    '02T23:30',
    '03T00:00',
    '03T08:30',
  ])
})

test('an outlet that never closes offers a day of them', () => {
  expect(pickUpTimes(kitchen([{ start: '00:00', end: '24:00' }]), at('08:00:00'))).toHaveLength(47)
})

test('the first time on offer stays good while the shopper checks out, and no longer than it can be met', () => {
  const first = pickUpTimes(SPLIT, at('08:35:00'))[0]!
  expect(shown(first)).toBe('02T09:00')
  expect(isPickUpTime(SPLIT, at('08:45:00'), first)).toBe(true)
  expect(isPickUpTime(SPLIT, at('08:45:01'), first)).toBe(false)
})
