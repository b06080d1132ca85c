import { expect, test } from 'vitest'
import type { WireOrder } from '../../contract/shop/orders.ts'
import { paymentLabel } from './payment-label.ts'

const reversals = [{ id: 1, description: 'The payment was reversed', amount: 15_000 }]
const labelOf = (order: Partial<WireOrder>) =>
  paymentLabel({ total_amount: 15_000, reversals, ...order } as WireOrder, (key) => key)

test('a paid order says that its money was taken back', () => {
  expect(labelOf({ is_paid: 1, payment_mode_code: 'BT' })).toBe('reversal.label')
})

test('cash is still to be collected when a payment from before the change to cash is taken back', () => {
  expect(labelOf({ is_paid: 0, payment_mode_code: 'CD' })).toBe('order.collect')
})
