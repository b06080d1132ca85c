import { describe } from 'vitest'
import { useServerWithXendit } from './support/payments.ts'
import { testCallbacks } from './xendit/callbacks.ts'
import { testChangingPayment } from './xendit/changing-payment.ts'
import { testCharging } from './xendit/charging.ts'
import { testDeadline } from './xendit/deadline.ts'
import { testOutages } from './xendit/outages.ts'
import { testRateLimits } from './xendit/rate-limits.ts'
import { testRefunding } from './xendit/refunding.ts'

// The parts share one server, as starting it takes longer than their tests.
const rig = useServerWithXendit()

describe('charging', () => {
  testCharging(rig)
})
describe('a gateway in trouble', () => {
  testOutages(rig)
})
describe('callbacks', () => {
  testCallbacks(rig)
})
describe('changing payment', () => {
  testChangingPayment(rig)
})
describe('rate limits', () => {
  testRateLimits(rig)
})
describe('refunding', () => {
  testRefunding(rig)
})
describe('the deadline', () => {
  testDeadline(rig)
})
