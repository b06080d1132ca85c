import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LOCALES } from './locale.ts'
import { formatNumber } from './numbers.ts'

test('a number is written as the platform would write it in that language', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e13, max: 1e13 }),
      fc.constantFrom(...LOCALES),
      fc.constantFrom(0, 1, 2),
      (units, locale, decimals) => {
        const value = units / 10 ** decimals
        expect(formatNumber(value, locale, decimals)).toBe(
          value.toLocaleString(locale, { minimumFractionDigits: decimals }),
        )
      },
    ),
    { seed: 20_263 },
  )
})
