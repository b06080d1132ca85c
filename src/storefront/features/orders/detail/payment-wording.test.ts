import { expect, test } from 'vitest'
import type { Order } from '../../../entities/order/order.ts'
import { describePayment } from './payment-wording.ts'

test.each([
  ['by_staff', 5000, 'refund.partly'],
  ['cancelled', 15_000, 'refund.step_refunded'],
  ['taken_back', 5000, 'refund.partly'],
  ['taken_back', 15_000, 'refund.step_refunded'],
  ['duplicate', 15_000, 'order.paid'],
  ['excess', 5000, 'order.paid'],
])('a paid order with a refund %s of %i reads %s', (reason, amount, label) => {
  const order = { paid: true, totals: { total: 15_000 }, refunds: [{ reason, amount, status: 'refunded' }] }
  expect(describePayment(order as Order, (key) => key).label).toBe(label)
})
