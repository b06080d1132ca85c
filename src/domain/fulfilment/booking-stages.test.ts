import { expect, test } from 'vitest'
import { BOOKING_STAGES, type BookingStage, hasEnded, isLateUpdate } from './booking-stages.ts'
import { TRAITS } from './traits.ts'
import { nextState, type OrderState } from '../orders/order-states.ts'

const STAGES = Object.keys(BOOKING_STAGES) as BookingStage[]

test('a booking takes an update of where it is or beyond, and none once it has ended', () => {
  expect(STAGES.filter((reported) => isLateUpdate('collected', reported))).toEqual([
    'requested',
    'searching',
    'assigned',
  ])
  for (const stage of STAGES.filter(hasEnded)) {
    expect(STAGES.filter((reported) => !isLateUpdate(stage, reported))).toEqual([])
  }
})

test.each(['processed', 'shipping', 'shipped'] as const)(
  'a delivery brings an order from %s to shipped',
  (from) => {
    let state: OrderState = from
    for (const event of BOOKING_STAGES.delivered.events) {
      state = nextState({ state, paid: true, steps: TRAITS.courier.steps }, event, 'system') ?? state
    }
    expect(state).toBe('shipped')
  },
)
