import { array, boolean, enums, type Infer, nullable, string, type } from 'superstruct'
import { ONLINE_METHODS } from '../../domain/payments/payment-switches.ts'
import { BANKS } from '../../domain/payments/payment.ts'
import type { Endpoint } from '../endpoint.ts'
import { one } from '../fields.ts'
import { orUnknown } from '../unknown-code.ts'
import { GatewayId } from './providers.ts'

const switchCode = enums([...ONLINE_METHODS, ...BANKS])

export const WirePaymentSwitch = type({
  code: orUnknown(switchCode),
  name: string(),
  is_on: boolean(),
  /** It is not offered whatever its switch says, because the server has no https address. */
  lacks_https: boolean(),
  /** The last time that the gateway would not take it. */
  refusal: nullable(
    type({
      reason: enums(['not_activated', 'bad_key', 'bad_request', 'other']),
      /** The gateway's own. */
      code: string(),
      at: string(),
      accepted_since: boolean(),
    }),
  ),
})
export type WirePaymentSwitch = Infer<typeof WirePaymentSwitch>

export const WirePaymentSwitches = type({
  /** Null when the store takes no online payment. */
  gateway: nullable(GatewayId),
  methods: array(WirePaymentSwitch),
  /** They count only while bank transfer is on. */
  banks: array(WirePaymentSwitch),
})
export type WirePaymentSwitches = Infer<typeof WirePaymentSwitches>

export const getPaymentSwitches = {
  method: 'GET',
  path: '/payment-methods',
  access: 'owner',
  reply: one(WirePaymentSwitches),
} satisfies Endpoint

/** A payment that is already open can still be made. */
export const setPaymentSwitch = {
  method: 'PUT',
  path: '/payment-methods/:code',
  access: 'owner',
  params: type({ code: switchCode }),
  body: type({ is_on: boolean() }),
  reply: one(WirePaymentSwitches),
} satisfies Endpoint
