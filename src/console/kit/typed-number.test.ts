import { expect, test } from 'vitest'
import { readTypedNumber } from './typed-number.ts'

test.each([
  ['25000', 0, 25_000],
  ['25.000', 0, 25_000],
  ['1,250,000', 0, 1_250_000],
  ['25 000', 0, 25_000],
  ['25.5', 0, NaN],
  ['1.250,000', 0, NaN],
  ['2,5', 2, 2.5],
  ['4.99', 2, 4.99],
  ['1.250', 2, NaN],
  ['-6.26', 6, -6.26],
  ['1e3', 0, NaN],
])('"%s" with %i decimals is %d', (text, decimals, value) => {
  expect(readTypedNumber(text, decimals)).toBe(value)
})
