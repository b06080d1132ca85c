import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from './catalog/catalog.fixtures.ts'
import { formatMoney, percentOff, toMajor, toMinor } from './money.ts'

const anyAmount = fc.integer({ min: 0, max: 1e12 })
const anyCurrency = fc.constantFrom('IDR', 'USD', 'SGD')

test('a rupiah is its own minor unit, so a price is never a hundred times too high', () => {
  expect(toMinor(55_000, 'IDR')).toBe(55_000)
  expect(toMajor(55_000, 'IDR')).toBe(55_000)
})

test('other currencies count in cents, without floating-point dust', () => {
  expect(toMinor(19.99, 'USD')).toBe(1999)
  expect(toMinor(0.1 + 0.2, 'USD')).toBe(30)
})

test.each([
  [0, 'IDR', 'Rp 0'],
  [500, 'IDR', 'Rp 500'],
  [55_000, 'IDR', 'Rp 55.000'],
  [12_500_000, 'IDR', 'Rp 12.500.000'],
  [-9_999, 'IDR', '-Rp 9.999'],
  [5, 'USD', 'USD 0.05'],
  [123_450, 'SGD', 'SGD 1,234.50'],
])('%i minor units of %s read as %s', (amount, currency, text) => {
  expect(formatMoney(amount, currency)).toBe(text)
})

test('a discount of nothing has no minus sign', () => {
  expect(formatMoney(-0, 'IDR')).toBe('Rp 0')
})

test('any amount survives the trip over the wire', () => {
  fc.assert(
    fc.property(anyAmount, anyCurrency, (amount, currency) => {
      expect(toMinor(Number(JSON.stringify(toMajor(amount, currency))), currency)).toBe(amount)
    }),
    SEEDED,
  )
})

test('the digits shown are the digits charged', () => {
  fc.assert(
    fc.property(anyAmount, anyCurrency, (amount, currency) => {
      expect(Number(formatMoney(amount, currency).replace(/\D/g, ''))).toBe(amount)
    }),
    SEEDED,
  )
})

test('a sale tag shows the saving to the nearest percent', () => {
  expect(percentOff(22_000, 28_000)).toBe(21)
  expect(percentOff(10_000, 30_000)).toBe(67)
})

test.each([0, 19_000, 20_000])('Rp 20.000 is no saving on a market price of %i', (marketPrice) => {
  expect(percentOff(20_000, marketPrice)).toBe(0)
})
