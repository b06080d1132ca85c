import { expect, test } from 'vitest'
import { readAccountNumber } from './bank-account.ts'

test.each([
  ['0123456789', '0123456789'],
  [' 012 345\u00A06789 ', '0123456789'],
  ['0123-01–000456.50.7', '012301000456507'],
  ["'0123456789", '0123456789'],
  ['０１２３４５６７８９', '0123456789'],
  ['+62 812-3456-7890', '081234567890'],
  ['6281234567', '6281234567'],
  ['1.23457E+14', null],
  ['BCA 0123456789', null],
  ['0123456789 / 9876543210', null],
  ['1234', null],
])('the account number %j is %j', (typed, number) => {
  expect(readAccountNumber(typed)).toBe(number)
})
