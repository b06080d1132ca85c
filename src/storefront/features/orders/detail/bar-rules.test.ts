import { expect, test } from 'vitest'
import { COURIER_GROUPS } from '../../../../domain/fulfilment/delivery.ts'
import { ORDER_STATES, type OrderState } from '../../../../domain/orders/order-states.ts'
import { barAction, type BarFacts } from './bar-rules.ts'

const WAYS: Pick<BarFacts, 'fulfilment' | 'group'>[] = [
  { fulfilment: 'pick_up', group: null },
  { fulfilment: 'store', group: null },
  ...[...COURIER_GROUPS, null].map((group) => ({ fulfilment: 'courier' as const, group })),
]

const EVERY_ORDER = [...(Object.keys(ORDER_STATES) as OrderState[]), null].flatMap((state) =>
  Object.values(ORDER_STATES).flatMap(({ phase }) =>
    WAYS.flatMap((way) => [true, false].map((live): BarFacts => ({ state, phase, live, ...way }))),
  ),
)

const byCourier = (order: BarFacts) => order.fulfilment === 'courier'
const byDriver = (order: BarFacts) => order.group === 'Instant' || order.group === 'Same Day'

const SPECIAL_CASES: [action: string, when: string, applies: (order: BarFacts) => boolean][] = [
  ['contact', 'the outlet has yet to confirm', ({ state }) => state === 'waiting_confirmation_resto'],
  [
    'contact',
    'it is being prepared for a courier',
    (order) => byCourier(order) && order.state === 'processed',
  ],
  [
    'contact',
    'a parcel is on its way',
    (order) => byCourier(order) && !byDriver(order) && order.state === 'shipping',
  ],
  [
    'track',
    'a driver can be followed',
    (order) => byDriver(order) && order.live && order.state === 'shipping',
  ],
  [
    'locate',
    'it waits at the counter',
    (order) => order.fulfilment === 'pick_up' && order.state === 'ready_to_pickup',
  ],
  ['repeat', 'it has ended either way', ({ state }) => state === 'completed' || state === 'cancelled'],
]

const actionsOf = (orders: BarFacts[]) => [...new Set(orders.map(barAction))]

test.each(SPECIAL_CASES)('the action is %s when %s', (action, _, applies) => {
  expect(actionsOf(EVERY_ORDER.filter(applies))).toEqual([action])
})

test('every other order, in a known state or not, can be reloaded', () => {
  const others = EVERY_ORDER.filter((order) => !SPECIAL_CASES.some(([, , applies]) => applies(order)))
  expect(actionsOf(others)).toEqual(['reload'])
})

test('an unknown status has no bar', () => {
  expect(actionsOf(EVERY_ORDER.map((order) => ({ ...order, phase: null })))).toEqual([null])
})
