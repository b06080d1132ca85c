import { array, boolean, enums, type Infer, integer, nullable, string, type } from 'superstruct'
import { CASH_PAYERS, CASH_PLACES } from '../../domain/fulfilment/cash.ts'
import { ONLINE_METHODS, OWN_SWITCHES } from '../../domain/payments/payment-switches.ts'
import { BANKS } from '../../domain/payments/payment.ts'
import type { Endpoint } from '../endpoint.ts'
import { id, one } from '../fields.ts'
import { WireCashRules } from '../shop/payments.ts'
import { orUnknown } from '../unknown-code.ts'
import { GatewayId } from './providers.ts'

const switchCode = enums([...ONLINE_METHODS, ...BANKS, ...OWN_SWITCHES])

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
  /** The store's own QRIS and bank accounts. Each is offered only once it has been saved. */
  own: array(WirePaymentSwitch),
  /** Null when the store has none. */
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

export const WireOutletCash = type({
  outlet_id: integer(),
  name: string(),
  /** With its own driver. If not, the rule for delivery has no effect. */
  delivers: boolean(),
  cash: WireCashRules,
})
export type WireOutletCash = Infer<typeof WireOutletCash>

export const getCashRules = {
  method: 'GET',
  path: '/cash-rules',
  access: 'owner',
  reply: one(array(WireOutletCash)),
} satisfies Endpoint

/** A null `outlet_id` sets it at every outlet. */
export const setCashRule = {
  method: 'PUT',
  path: '/cash-rules',
  access: 'owner',
  body: type({ outlet_id: nullable(id), place: enums(CASH_PLACES), payers: enums(CASH_PAYERS) }),
  reply: one(array(WireOutletCash)),
} satisfies Endpoint
