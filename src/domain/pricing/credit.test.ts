import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SEEDED } from '../catalog/catalog.fixtures.ts'
import {
  type Bill,
  type CreditNote,
  creditFor,
  type CreditRequest,
  leftOf,
  lineShares,
  type Units,
  unitsKept,
} from './credit.ts'
import {
  anyChoices,
  anyLine,
  anyRules,
  type Choices,
  isCovered,
  type Item,
  price,
} from './pricing.fixtures.ts'
import type { PricingRules } from './pricing.ts'
import { discountRows } from './receipt.ts'
import { sumBy } from '../sum.ts'

const NOTHING = { amount: 0, tax: 0, serviceCharge: 0, pointsRedeemed: 0, pointsExpected: 0 }
const PLAIN = { saleDiscount: 0, serviceCharge: 0, tax: 0, taxIncluded: false, fee: 0, roundingStep: 1 }

type BilledLine = Item & Units

function line(unitPrice: number, fields: Partial<BilledLine> = {}): BilledLine {
  const flags = { taxable: true, serviceCharged: true, covered: true }
  return { unitPrice, quantity: 1, refundedQuantity: 0, ...flags, ...fields }
}

/** A paid order, and the refunds given on it so far. */
class Paid {
  readonly bill: Bill
  readonly notes: CreditNote[] = []

  constructor(lines: BilledLine[], rules: Partial<PricingRules> = {}, extras: Choices = {}) {
    const { totals, linePoints } = price(lines, { ...PLAIN, ...rules }, extras)
    this.bill = { ...totals, pointsExpected: sumBy(linePoints, Number), lines: structuredClone(lines) }
  }

  get left() {
    return leftOf(this.bill, this.notes)
  }

  refund(request: CreditRequest) {
    const note = creditFor(this.bill, this.notes, request)
    if (typeof note === 'string') return note
    for (const { position, quantity } of note.lines) this.bill.lines[position]!.refundedQuantity += quantity
    this.notes.push(note)
    return note
  }

  refundUnits(position: number, quantity = 1) {
    return this.refund({ by: 'lines', lines: [{ position, quantity }] })
  }
}

test('a line goes back with its share of the discount, service charge and tax', () => {
  const order = new Paid([line(75_000), line(25_000)], { saleDiscount: 2000, serviceCharge: 500, tax: 1000 })
  expect(order.refundUnits(1)).toMatchObject({ amount: 23_100, serviceCharge: 1000, tax: 2100 })
})

test('a line bears no voucher, service charge or tax that did not fall on it', () => {
  const exempt = line(10_000, { taxable: false, serviceCharged: false, covered: false })
  const voucher = { amount: 5000, rate: 0, maxDiscount: 0 }
  const order = new Paid([line(25_000), exempt], { serviceCharge: 500, tax: 1000 }, { voucher })
  expect(order.refundUnits(1)).toMatchObject({ amount: 10_000, serviceCharge: 0, tax: 0 })
  expect(order.refundUnits(0)).toMatchObject({ amount: 23_100, serviceCharge: 1000, tax: 2100 })
})

test('tax inside the price is not added to the refund', () => {
  const order = new Paid([line(11_000, { quantity: 2 })], { tax: 1000, taxIncluded: true })
  expect(order.refundUnits(0)).toMatchObject({ amount: 11_000, tax: 1000 })
})

test('units that do not divide evenly still add up', () => {
  const voucher = { amount: 5000, rate: 0, maxDiscount: 0 }
  const order = new Paid([line(5000, { quantity: 3 })], {}, { voucher })
  const pieces = [order.refundUnits(0), order.refundUnits(0), order.refundUnits(0)]
  expect(pieces).toMatchObject([{ amount: 3333 }, { amount: 3334 }, { amount: 3333 }])
})

test('delivery stays paid until the rest is refunded', () => {
  const order = new Paid([line(50_000)], {}, { shipping: 9000 })
  expect(order.refundUnits(0)).toMatchObject({ amount: 50_000 })
  expect(order.refund({ by: 'whole' })).toMatchObject({ amount: 9000, lines: [] })
  expect(order.refund({ by: 'whole' })).toBe('nothing_left')
})

test('an item bought with points gives back points and no money', () => {
  const loyalty = { spendPerPoint: 1000, pointValue: 100, offered: 300 }
  const order = new Paid([line(20_000), line(10_000)], {}, { loyalty })
  expect(order.refundUnits(1)).toMatchObject({ amount: 0, pointsRedeemed: 100 })
})

test('an amount takes tax and earned points in proportion, and redeemed points with the last of the money', () => {
  const loyalty = { spendPerPoint: 1000, pointValue: 100, offered: 100 }
  const order = new Paid([line(50_000)], { tax: 1000 }, { loyalty })
  const quarter = { amount: 11_000, tax: 1000, pointsExpected: 10, pointsRedeemed: 0 }
  expect(order.refund({ by: 'amount', amount: 11_000 })).toMatchObject(quarter)
  expect(order.refund({ by: 'amount', amount: 33_001 })).toBe('too_much')
  expect(order.refund({ by: 'amount', amount: 33_000 })).toMatchObject({ tax: 3000, pointsRedeemed: 100 })
})

test('after an amount, a line returns no more than is left', () => {
  const order = new Paid([line(20_000)], { tax: 1000 })
  order.refund({ by: 'amount', amount: 5500 })
  expect(order.refundUnits(0)).toMatchObject({ amount: 16_500, tax: 1500 })
})

test('units that the order does not have are refused, even when asked for in two rows', () => {
  const order = new Paid([line(1000)])
  const one = { position: 0, quantity: 1 }
  expect([
    order.refundUnits(0, 2),
    order.refundUnits(1),
    order.refund({ by: 'lines', lines: [one, one] }),
  ]).toEqual(Array(3).fill('too_many_units'))
  expect([order.refund({ by: 'lines', lines: [] }), order.refund({ by: 'amount', amount: 0 })]).toEqual(
    Array(2).fill('nothing_chosen'),
  )
})

describe('for any order', () => {
  const anyBilledLine = anyLine.map((each) => ({ ...each, refundedQuantity: 0 }))
  const anyOrder = fc.tuple(fc.array(anyBilledLine, { minLength: 1, maxLength: 6 }), anyRules, anyChoices)
  const anyRolls = fc.infiniteStream(fc.nat())

  function always(check: (order: Paid, roll: (below: number) => number, rules: PricingRules) => void): void {
    const property = fc.property(anyOrder, anyRolls, (given, rolls) =>
      check(new Paid(...given), (below) => rolls.next().value % below, given[1]),
    )
    fc.assert(property, SEEDED)
  }

  test('every line, in any order and any pieces, returns exactly what was paid for it', () => {
    always((order, roll) => {
      const { lines, total, shipping, insurance, fee } = order.bill
      const shares = lineShares(order.bill)
      for (let kept = lines; kept.length > 0; kept = lines.filter(unitsKept)) {
        const next = kept[roll(kept.length)]!
        order.refundUnits(lines.indexOf(next), 1 + roll(unitsKept(next)))
      }
      const returned = lines.map((_, position) =>
        sumBy(order.notes, (note) => (note.lines[0]?.position === position ? note.amount : 0)),
      )
      expect(returned).toEqual(shares.map(({ amount }) => amount))
      const wereFree = order.bill.subtotal === order.bill.discount
      expect(order.left).toEqual({
        ...NOTHING,
        amount: wereFree ? total : Math.min(total, shipping + insurance + fee),
      })
    })
  })

  test('a line comes to what its own price, discounts and rates make it, but for rounding', () => {
    always(({ bill }, _, rules) => {
      const covered = sumBy(bill.lines, (each) => Number(isCovered(each)) * each.unitPrice * each.quantity)
      const { saleDiscount, voucherDiscount, pointsDiscount } = discountRows(bill.adjustments)
      const afterVoucher = bill.subtotal - saleDiscount - voucherDiscount
      for (const [position, share] of lineShares(bill).entries()) {
        const each = bill.lines[position]!
        const amount = each.unitPrice * each.quantity
        const voucher = isCovered(each) ? (voucherDiscount * amount) / (covered || 1) : 0
        const beforePoints = amount - (saleDiscount * amount) / (bill.subtotal || 1) - voucher
        const net = beforePoints * (1 - pointsDiscount / (afterVoucher || 1))
        const served = net * (1 + (each.serviceCharged ? rules.serviceCharge / 10_000 : 0))
        const paid = served * (1 + (each.taxable && !rules.taxIncluded ? rules.tax / 10_000 : 0))
        expect(Math.abs(share.amount - paid)).toBeLessThan(5 + Math.abs(bill.rounding))
      }
    })
  })

  test('whole returns the total', () => {
    always((order) => {
      const { total: amount, tax, serviceCharge, pointsRedeemed, pointsExpected } = order.bill
      expect(order.refund({ by: 'whole' })).toMatchObject({
        amount,
        tax,
        serviceCharge,
        pointsRedeemed,
        pointsExpected,
      })
    })
  })

  test('no mix of lines and amounts passes what was paid, and the rest then leaves nothing', () => {
    always((order, roll) => {
      for (let step = 0; step < 8; step++) {
        if (roll(3) === 0) order.refund({ by: 'amount', amount: roll(order.bill.total + 2) })
        else order.refundUnits(roll(order.bill.lines.length), 1 + roll(6))
      }
      order.refund({ by: 'whole' })
      for (const { lines: _, ...figures } of order.notes)
        expect(Object.values(figures).filter((figure) => !Number.isInteger(figure) || figure < 0)).toEqual([])
      expect(order.left).toEqual(NOTHING)
      expect(order.bill.lines.filter(unitsKept)).toEqual([])
    })
  })
})
