import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { SEEDED } from '../catalog/catalog.fixtures.ts'
import {
  addDays,
  instantAt,
  MINUTE,
  offsetMinutes,
  wallClock,
  weekdayOf,
  zonedTimestamp,
  zoneLabel,
} from './zoned-time.ts'

const NEW_YEAR_IN_JAKARTA = Date.parse('2026-12-31T17:00Z')

const anyZone = fc.constantFrom(
  'Asia/Jakarta',
  'UTC',
  'Asia/Kathmandu',
  'America/St_Johns',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
)
const anyMinute = fc.nat(2 * 365 * 1440).map((minutes) => Date.parse('2026-01-01') + minutes * MINUTE)

afterEach(() => vi.unstubAllEnvs())

test('the day ends at midnight in the shop, not in Greenwich', () => {
  expect(wallClock(NEW_YEAR_IN_JAKARTA - MINUTE, 'Asia/Jakarta')).toEqual({
    date: '2026-12-31',
    time: '23:59:00',
  })
  expect(wallClock(NEW_YEAR_IN_JAKARTA, 'Asia/Jakarta')).toEqual({ date: '2027-01-01', time: '00:00:00' })
  expect(instantAt('2026-12-31', '24:00', 'Asia/Jakarta')).toBe(NEW_YEAR_IN_JAKARTA)
})

test.each([
  ['Asia/Jakarta', 420, '2027-01-01T00:00:00+07:00', 'WIB'],
  ['Asia/Makassar', 480, '2027-01-01T01:00:00+08:00', 'WITA'],
  ['Asia/Jayapura', 540, '2027-01-01T02:00:00+09:00', 'WIT'],
  ['UTC', 0, '2026-12-31T17:00:00+00:00', 'GMT+00:00'],
  ['America/St_Johns', -210, '2026-12-31T13:30:00-03:30', 'GMT-03:30'],
])('%s is %i minutes ahead, stamps %s and is labelled %s', (zone, offset, timestamp, label) => {
  expect(offsetMinutes(NEW_YEAR_IN_JAKARTA, zone)).toBe(offset)
  expect(zonedTimestamp(NEW_YEAR_IN_JAKARTA, zone)).toBe(timestamp)
  expect(zoneLabel(NEW_YEAR_IN_JAKARTA, zone)).toBe(label)
})

test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])(
  'the calendar is the same on a machine in %s',
  (machineZone) => {
    vi.stubEnv('TZ', machineZone)
    expect(new Date(NEW_YEAR_IN_JAKARTA).getTimezoneOffset()).not.toBe(0)
    expect(weekdayOf('2026-03-08')).toBe(0)
    expect(addDays('2026-03-08', 1)).toBe('2026-03-09')
    expect(addDays('2028-03-01', -1)).toBe('2028-02-29')
    expect(instantAt('2027-01-01', '00:00', 'Asia/Jakarta')).toBe(NEW_YEAR_IN_JAKARTA)
  },
)

describe('when the clocks change', () => {
  test.each([
    ['America/New_York', '2026-03-08', '02:00', '2026-03-08T03:00-04:00'],
    ['Europe/Berlin', '2026-03-29', '02:30', '2026-03-29T03:30+02:00'],
    ['America/Santiago', '2024-09-07', '24:00', '2024-09-08T01:00-03:00'],
  ])('a time that %s skips on %s moves forward with the clocks', (zone, date, time, instant) => {
    expect(instantAt(date, time, zone)).toBe(Date.parse(instant))
  })

  test.each([
    ['America/New_York', '2026-11-01', '01:30', '2026-11-01T01:30-04:00'],
    ['Europe/Berlin', '2026-10-25', '02:30', '2026-10-25T02:30+02:00'],
  ])('a time that %s repeats on %s means the first of the two', (zone, date, time, instant) => {
    expect(instantAt(date, time, zone)).toBe(Date.parse(instant))
  })

  test('later that day, times follow the new clock', () => {
    expect(instantAt('2026-03-08', '03:00', 'America/New_York')).toBe(Date.parse('2026-03-08T03:00-04:00'))
    expect(instantAt('2026-10-25', '03:00', 'Europe/Berlin')).toBe(Date.parse('2026-10-25T03:00+01:00'))
  })
})

test('a timestamp names the same instant in every zone', () => {
  fc.assert(
    fc.property(anyMinute, anyZone, (instant, zone) => {
      expect(Date.parse(zonedTimestamp(instant, zone))).toBe(instant)
    }),
    SEEDED,
  )
})

test('a time read from a wall clock leads back to a moment when the clock shows it', () => {
  fc.assert(
    fc.property(anyMinute, anyZone, (instant, zone) => {
      const { date, time } = wallClock(instant, zone)
      expect(wallClock(instantAt(date, time.slice(0, 5), zone), zone)).toEqual({ date, time })
    }),
    SEEDED,
  )
})
