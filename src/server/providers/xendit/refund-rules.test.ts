import { expect, test } from 'vitest'
import type { OnlineMethod } from '../../../domain/payments/settlement.ts'
import { DAY } from '../../../domain/time/zoned-time.ts'
import { gatewayCanRefund } from './refund-rules.ts'

const canRefund = (method: OnlineMethod, { days = 0, amount = 100, issuer = null as string | null } = {}) =>
  gatewayCanRefund({ method }, { amount: 100, issuer, receivedAt: new Date(0) }, amount, days * DAY)

test.each([
  ['OQ', 7],
  ['DANA', 30],
  ['LINKAJA', 30],
  ['ShopeePay', 365],
  ['CC', 365],
] as const)('%s goes back through the gateway for %i days', (method, days) => {
  expect([canRefund(method, { days: days - 0.01 }), canRefund(method, { days })]).toEqual([true, false])
})

test('a transfer and OVO never do, and LinkAja only whole', () => {
  expect([canRefund('BT'), canRefund('OVO'), canRefund('LINKAJA', { amount: 99 })]).not.toContain(true)
  expect(canRefund('DANA', { amount: 99 })).toBe(true)
})

test('QRIS does only for the issuers that take it', () => {
  const taking = [
    'DANA',
    'ShopeePay',
    'OVO',
    'Gopay',
    'Bank CIMB Niaga',
    'PermataBank',
    'Jenius / SMBC',
    'BSI',
  ]
  const issuers = [...taking, 'BCA', 'Bank Danamon', 'LinkAja', 'Mandiri']
  expect(issuers.filter((issuer) => canRefund('OQ', { issuer, days: 2 }))).toEqual(taking)
})

test('CIMB takes only part of a QRIS payment back on its first day', () => {
  expect([100, 99].map((amount) => canRefund('OQ', { issuer: 'CIMB', amount }))).toEqual([false, true])
})
