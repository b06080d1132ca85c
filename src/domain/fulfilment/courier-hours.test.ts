import { expect, test } from 'vitest'
import { courierOpening } from './courier-hours.ts'

const DAYTIME = { start: '08:00', end: '15:00' }
const NIGHT = { start: '20:00', end: '02:00' }

test.each([
  [null, '23:59:00', 'open', 0],
  [DAYTIME, '07:59:00', 'close', 0],
  [DAYTIME, '08:00:00', 'open', 0],
  [DAYTIME, '14:15:00', 'open', 0],
  [DAYTIME, '14:16:00', 'closing', 44],
  [DAYTIME, '14:59:30', 'closing', 1],
  [DAYTIME, '15:00:00', 'close', 0],
  [NIGHT, '00:30:00', 'open', 0],
  [NIGHT, '01:30:00', 'closing', 30],
])('hours of %j at %s are %s', (hours, time, type, minutesLeft) => {
  const now = Date.parse(`2025-01-10T${time}+08:00`)
  expect(courierOpening(hours, now, 'Asia/Makassar')).toEqual({ type, minutesLeft })
})
