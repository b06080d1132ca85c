import { expect, test } from 'vitest'
import { describeWeight } from './line-wording.ts'

test.each([
  [4800, 'en', '4.8 kg'],
  [4800, 'id', '4,8 kg'],
  [1_250_000, 'id', '1.250,0 kg'],
  [50, 'en', '0.1 kg'],
  [49, 'en', ''],
] as const)('%i grams read in %s as "%s"', (grams, locale, text) => {
  expect(describeWeight(grams, locale)).toBe(text)
})
