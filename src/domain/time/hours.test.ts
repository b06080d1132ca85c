import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { SEEDED } from '../catalog/catalog.fixtures.ts'
import { isOpen, openingState, type Schedule, type Shift, shiftsOn } from './hours.ts'
import { DAY, MINUTE } from './zoned-time.ts'

const FRIDAY = '2026-03-06'
const SATURDAY = '2026-03-07'
const SUNDAY = '2026-03-08'
const NEXT_FRIDAY = '2026-03-13'

const jakarta = (date: string, time: string): number => Date.parse(`${date}T${time}+07:00`)
const shift = (start: string, end: string): Shift => ({ start, end })

function daily(shifts: Shift[], fields: Partial<Schedule> = {}): Schedule {
  return {
    timeZone: 'Asia/Jakarta',
    week: Array.from({ length: 7 }, () => shifts),
    holidays: [],
    paused: false,
    ...fields,
  }
}

const cafe = daily([shift('07:00', '22:00')])
const fridayNights = daily([], { week: [[], [], [], [], [], [shift('18:00', '02:00')], []] })
const allDay = daily([shift('00:00', '24:00')])

afterEach(() => vi.unstubAllEnvs())

describe('an ordinary day', () => {
  test.each([
    ['06:15', 'close', false],
    ['06:16', 'opening', false],
    ['07:00', 'open', true],
    ['21:15', 'open', true],
    ['21:16', 'closing', true],
    ['21:59:59', 'closing', true],
    ['22:00', 'close', false],
  ])('at %s a café open from 07:00 to 22:00 is "%s"', (time, status, takesOrders) => {
    const state = openingState(cafe, jakarta(FRIDAY, time))
    expect([state.status, isOpen(state.status)]).toEqual([status, takesOrders])
  })

  test('an open outlet says when it closes, and a closed one when it opens', () => {
    expect(openingState(cafe, jakarta(FRIDAY, '12:00'))).toMatchObject({
      closesAt: jakarta(FRIDAY, '22:00'),
      opensAt: null,
    })
    expect(openingState(cafe, jakarta(FRIDAY, '22:01'))).toMatchObject({
      closesAt: null,
      opensAt: jakarta(SATURDAY, '07:00'),
    })
  })

  test('between lunch and dinner it reopens the same day, in whichever order the shifts were entered', () => {
    const split = daily([shift('16:00', '22:00'), shift('07:00', '14:00')])
    expect(openingState(split, jakarta(FRIDAY, '14:30'))).toEqual({
      status: 'close',
      closesAt: null,
      opensAt: jakarta(FRIDAY, '16:00'),
    })
    expect(shiftsOn(FRIDAY, split).map(({ start }) => start)).toEqual(['07:00', '16:00'])
  })

  test('a change of shift is not a closing time', () => {
    const relay = daily([shift('07:00', '14:00'), shift('14:00', '22:00')])
    expect(openingState(relay, jakarta(FRIDAY, '13:50'))).toMatchObject({
      status: 'open',
      closesAt: jakarta(FRIDAY, '22:00'),
    })
  })
})

describe('past midnight', () => {
  test.each([
    ['00:30', 'open'],
    ['01:30', 'closing'],
    ['02:00', 'close'],
  ])('at %s on its Saturday off, a Friday-night bar is "%s"', (time, status) => {
    expect(openingState(fridayNights, jakarta(SATURDAY, time)).status).toBe(status)
  })

  test('the small hours of Friday are not part of Friday night', () => {
    expect(openingState(fridayNights, jakarta(FRIDAY, '01:00'))).toMatchObject({
      status: 'close',
      opensAt: jakarta(FRIDAY, '18:00'),
    })
  })

  test('an outlet that never closes is not closing soon at midnight', () => {
    expect(openingState(allDay, jakarta(FRIDAY, '23:59'))).toEqual({
      status: 'open',
      closesAt: null,
      opensAt: null,
    })
  })
})

describe('days off', () => {
  test('a day without a shift is "off", and names the next opening', () => {
    expect(openingState(fridayNights, jakarta(SUNDAY, '19:00'))).toEqual({
      status: 'off',
      closesAt: null,
      opensAt: jakarta(NEXT_FRIDAY, '18:00'),
    })
  })

  test('a holiday is skipped', () => {
    expect(openingState({ ...cafe, holidays: [FRIDAY, SATURDAY] }, jakarta(FRIDAY, '12:00'))).toMatchObject({
      status: 'off',
      opensAt: jakarta(SUNDAY, '07:00'),
    })
  })

  test('the night before a holiday runs to its end', () => {
    expect(openingState({ ...fridayNights, holidays: [SATURDAY] }, jakarta(SATURDAY, '00:30')).status).toBe(
      'open',
    )
  })

  test('even an outlet that never closes does so for a holiday', () => {
    expect(openingState({ ...allDay, holidays: [SATURDAY] }, jakarta(FRIDAY, '23:30'))).toMatchObject({
      status: 'closing',
      closesAt: jakarta(SATURDAY, '00:00'),
    })
  })

  test.each([
    ['paused', { ...allDay, paused: true }],
    ['without any hours', daily([])],
  ])('an outlet that is %s promises no opening time', (_, schedule) => {
    expect(openingState(schedule, jakarta(FRIDAY, '12:00'))).toEqual({
      status: 'off',
      closesAt: null,
      opensAt: null,
    })
  })
})

describe('time zones', () => {
  test('Jayapura has closed and Bali is closing while Jakarta is still open', () => {
    const statusIn = (timeZone: string): string =>
      openingState({ ...cafe, timeZone }, jakarta(FRIDAY, '20:30')).status
    expect(['Asia/Jayapura', 'Asia/Makassar', 'Asia/Jakarta'].map(statusIn)).toEqual([
      'close',
      'closing',
      'open',
    ])
  })

  test.each(['America/Los_Angeles', 'Pacific/Kiritimati'])(
    'a shopper or server in %s gets the same answer',
    (machineZone) => {
      vi.stubEnv('TZ', machineZone)
      expect(openingState(fridayNights, jakarta(SATURDAY, '01:30'))).toEqual({
        status: 'closing',
        closesAt: jakarta(SATURDAY, '02:00'),
        opensAt: null,
      })
    },
  )

  test('a bar that closes at 02:00 does not close early on the night that the clocks go forward', () => {
    const bar = daily([shift('18:00', '02:00')], { timeZone: 'America/New_York' })
    expect(openingState(bar, Date.parse('2026-03-08T01:30-05:00'))).toMatchObject({
      status: 'closing',
      closesAt: Date.parse('2026-03-08T03:00-04:00'),
    })
  })

  test.each(['2026-03-29T00:50Z', '2026-10-25T00:50Z'])(
    'an outlet that never closes stays open as the clocks change at %s',
    (now) => {
      expect(openingState({ ...allDay, timeZone: 'Europe/Berlin' }, Date.parse(now))).toEqual({
        status: 'open',
        closesAt: null,
        opensAt: null,
      })
    },
  )
})

describe('for any week of shifts', () => {
  const STEP = 30 * MINUTE
  // Each starts a week in which the clocks change in New York, Berlin or Sydney.
  const WEEKS = ['2026-03-05', '2026-03-26', '2026-04-02', '2026-10-01', '2026-10-22', '2026-10-29']

  // No shift starts or ends from 01:00 to 02:59, where a wall clock can be ambiguous. The examples above cover that.
  const anyTime = fc
    .nat(47)
    .filter((half) => half < 2 || half > 5)
    .map((half) => new Date(half * STEP).toISOString().slice(11, 16))
  const anyShift = fc.record({
    start: anyTime,
    end: fc.oneof({ arbitrary: anyTime, weight: 5 }, fc.constant('24:00')),
  })
  const anyMoment = fc
    .record({
      timeZone: fc.constantFrom(
        'Asia/Jakarta',
        'Asia/Jayapura',
        'Asia/Kolkata',
        'America/New_York',
        'Europe/Berlin',
        'Australia/Sydney',
      ),
      week: fc.array(fc.array(anyShift, { maxLength: 3 }), { minLength: 7, maxLength: 7 }),
      start: fc.constantFrom(...WEEKS).map(Date.parse),
      minutes: fc.noBias(fc.nat(5 * 1440)),
      daysOff: fc.subarray([0, 1, 2, 3, 4, 5], { maxLength: 2 }),
    })
    .map(({ timeZone, week, start, minutes, daysOff }) => ({
      schedule: { timeZone, week, paused: false, holidays: daysOff.map((day) => dateOf(start + day * DAY)) },
      now: start + minutes * MINUTE,
    }))

  function dateOf(instant: number): string {
    return new Date(instant).toISOString().slice(0, 10)
  }

  /** Someone who looks at the wall clock and the sign on the door, and knows nothing of offsets. */
  function passerBy({ timeZone, week, holidays }: Schedule): (instant: number) => boolean {
    const clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    const sign = (date: string): Shift[] =>
      holidays.includes(date) ? [] : (week[new Date(date).getUTCDay()] ?? [])
    return (instant) => {
      const [today = '', time = ''] = clock.format(instant).split(' ')
      const yesterday = dateOf(Date.parse(today) - DAY)
      return (
        sign(today).some(({ start, end }) => time >= start && (end <= start || time < end)) ||
        sign(yesterday).some(({ start, end }) => end <= start && time < end)
      )
    }
  }

  test('the status and the next change are what a passer-by would see, looking every minute', () => {
    fc.assert(
      fc.property(anyMoment, ({ schedule, now }) => {
        const seesOpen = passerBy(schedule)
        const open = seesOpen(now)
        const horizon = now + DAY
        let change = now
        while (change < horizon && seesOpen(change) === open) change += MINUTE

        const { status, closesAt, opensAt } = openingState(schedule, now)
        expect(isOpen(status)).toBe(open)
        expect(Math.min((open ? closesAt : opensAt) ?? Infinity, horizon)).toBe(change)
        expect(status === 'closing' || status === 'opening').toBe(change - now < 45 * MINUTE)
      }),
      SEEDED,
    )
  }, 30_000)
})
