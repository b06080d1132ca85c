import { expect, test } from 'vitest'
import { SETTLERS, settlerOf } from './settlement.ts'

test.each([
  ['OQ', 25_000, 'gateway', true],
  ['MQ', 25_000, 'staff', true],
  ['MT', 25_000, 'staff', true],
  ['CD', 25_000, 'hand_over', false],
  ['OQ', 0, 'nobody', false],
  ['CD', 0, 'nobody', false],
] as const)(
  '%s for %i is settled by %s, and the outlet waits for it: %s',
  (method, total, settler, waits) => {
    expect(settlerOf(method, total)).toBe(settler)
    expect(SETTLERS[settler].paysFirst).toBe(waits)
  },
)
