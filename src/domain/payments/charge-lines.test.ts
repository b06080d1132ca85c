import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chargeLines } from './charge-lines.ts'
import { sumBy } from '../sum.ts'

test('a voucher is shared among the goods, and delivery keeps a line of its own', () => {
  const goods = [
    { name: 'Coffee', amount: 20_000 },
    { name: 'Cake', amount: 30_000 },
  ]
  const fees = [
    { name: 'Delivery', amount: 9000 },
    { name: 'Tax', amount: 0 },
  ]
  expect(chargeLines(goods, fees, 54_000)).toEqual([
    { kind: 'goods', name: 'Coffee', amount: 18_000 },
    { kind: 'goods', name: 'Cake', amount: 27_000 },
    { kind: 'fee', name: 'Delivery', amount: 9000 },
  ])
})

test('the lines are whole and positive, and add up to the total', () => {
  const amount = fc.oneof(fc.constant(0), fc.nat(10_000_000_000))
  const lines = fc.array(fc.record({ name: fc.string(), amount }), { maxLength: 6 })
  fc.assert(
    fc.property(lines, lines, amount, (goods, fees, total) => {
      fc.pre([...goods, ...fees].some((line) => line.amount > 0))
      const amounts = chargeLines(goods, fees, total).map((line) => line.amount)
      expect(sumBy(amounts, Number)).toBe(total)
      expect(amounts.filter((each) => !Number.isInteger(each) || each <= 0)).toEqual([])
    }),
    { seed: 1 },
  )
})
