import { describe } from 'vitest'
import { testCallbacks } from './gateways/callbacks.ts'
import { testChangingPayment } from './gateways/changing-payment.ts'
import { testCharging } from './gateways/charging.ts'
import { testDeadline } from './gateways/deadline.ts'
import { testMidtransCards, testMidtransCharges, testMidtransRefunds } from './gateways/midtrans.ts'
import { testOutages } from './gateways/outages.ts'
import { testRefunding } from './gateways/refunding.ts'
import { testReversals } from './gateways/reversals.ts'
import { testSwitching } from './gateways/switching.ts'
import { testXenditCharges, testXenditRefunds } from './gateways/xendit.ts'
import { testRateLimits } from './gateways/xendit-rate-limits.ts'
import { useMidtrans } from './support/midtrans.ts'
import { rigFor, useServerWith } from './support/payments.ts'
import { useXendit } from './support/xendit.ts'

// The parts share one server, as starting it takes longer than their tests.
const standIns = [useXendit(), useMidtrans()] as const
const server = useServerWith(...standIns)
const [xendit, midtrans] = [rigFor(server, standIns[0]), rigFor(server, standIns[1])]

describe.each(standIns.map((gateway) => [gateway.id, rigFor(server, gateway)] as const))(
  'like every gateway, %s',
  (_id, rig) => {
    describe('charging', () => {
      testCharging(rig)
    })
    describe('in trouble', () => {
      testOutages(rig)
    })
    describe('callbacks', () => {
      testCallbacks(rig)
    })
    describe('changing payment', () => {
      testChangingPayment(rig)
    })
    describe('refunding', () => {
      testRefunding(rig)
    })
    describe('the deadline', () => {
      testDeadline(rig)
    })
  },
)

describe('Xendit alone', () => {
  testXenditCharges(xendit)
  testXenditRefunds(xendit)
  testRateLimits(xendit)
})
describe('Midtrans alone', () => {
  testMidtransCharges(midtrans)
  testMidtransCards(midtrans)
  testMidtransRefunds(midtrans)
})
describe('money that is taken back', () => {
  testReversals(midtrans)
})
describe('a store with two gateways', () => {
  testSwitching(xendit, midtrans)
})
