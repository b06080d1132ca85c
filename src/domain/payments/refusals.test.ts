import { expect, test } from 'vitest'
import { amountRefusal } from './refusals.ts'

test('a channel takes its limits themselves, and nothing beyond them', () => {
  const limits = { minAmount: 10_000, maxAmount: 50_000 }
  expect([9999, 10_000, 50_000, 50_001].map((total) => amountRefusal(limits, total))).toEqual([
    { reason: 'under_minimum', limit: 10_000 },
    null,
    null,
    { reason: 'over_maximum', limit: 50_000 },
  ])
})
