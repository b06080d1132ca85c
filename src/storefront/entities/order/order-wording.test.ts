import { expect, test } from 'vitest'
import type { Order } from './order.ts'
import { formatTime } from '../../i18n/format-time.ts'
import { describeOrder } from './order-wording.ts'
import { testShop } from '../../shop.fixtures.ts'

async function english() {
  const { language } = testShop()
  await Promise.all((['browsing', 'ordering', 'orders'] as const).map((group) => language.load('en', group)))
  return language.translator('en')
}

const inactive = { status: 'inactive' }

test.each([
  [{ state: 'waiting_for_payment' }, 'warning', 'Waiting for payment', 'once it is paid'],
  [{ state: 'waiting_confirmation_resto' }, 'warning', 'Waiting for confirmation', 'Kemang will confirm'],
  [{ state: 'processed' }, 'info', 'Being prepared', 'Kemang has accepted'],
  [{ state: 'processed', courier: inactive }, 'warning', 'Being prepared', 'No courier has taken'],
  [{ state: 'ready_to_pickup' }, 'info', 'Ready to pick up', 'counter of Kemang'],
  [{ state: 'shipping' }, 'info', 'On the way', 'has left Kemang'],
  [{ state: 'picked_up' }, 'info', 'Picked up', 'handed over'],
  [{ state: 'shipped' }, 'info', 'Delivered', 'has arrived'],
  [{ state: 'completed' }, 'success', 'Finished', 'is complete'],
  [{ state: 'cancelled', courier: inactive, cancelReason: 'Rain' }, 'danger', 'Cancelled', 'order. “Rain”'],
  [{ state: 'cancelled', history: [{ event: 'expire' }] }, 'danger', 'Cancelled', 'not paid in time'],
  [{ state: null, description: 'At the depot' }, 'neutral', 'In progress', 'At the depot'],
])('%j is shown in the %s tone as "%s"', async (facts, tone, label, words) => {
  const order = { outlet: { name: 'Kemang' }, history: [], ...facts } as unknown as Order
  expect(describeOrder(order, await english())).toEqual({
    tone,
    label,
    explanation: expect.stringContaining(words),
  })
})

test('a time stays on the outlet’s clock', async () => {
  expect(formatTime('2026-01-01T00:05:00+09:00', 'WIT', await english())).toBe('1 Jan 2026, 00:05 WIT')
})
