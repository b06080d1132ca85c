import { expect, test } from 'vitest'
import { insuranceTaken } from './courier-insurance.ts'

test.each([
  ['none', true, false, 0],
  ['optional', false, false, 0],
  ['optional', true, true, 1500],
  ['required', false, true, 1500],
  ['included', false, true, 0],
] as const)('%s insurance, wanted %s: insured %s, for %i more', (kind, wanted, insured, fee) => {
  expect(insuranceTaken({ kind, fee: 1500 }, wanted)).toEqual({ insured, fee })
})
