import type { FastifyRequest } from 'fastify'
import { type Bank, BANKS } from '../../../../domain/payments/payment.ts'
import {
  isSwitchedOn,
  ONLINE_METHODS,
  type PaymentSwitch,
} from '../../../../domain/payments/payment-switches.ts'
import type { OnlineMethod } from '../../../../domain/payments/settlement.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import { type Channel, channelCode } from '../../../providers/payments/gateway.ts'
import { type GatewayId, GATEWAYS } from '../../../providers/registry.ts'
import type { Services } from '../../services.ts'
import type { Store } from '../../stores/index.ts'

type Switches = Pick<Store, 'paymentsOff'>

/** This server's, as the shopper reaches it. */
export function ownOrigin({ config }: Services, request: FastifyRequest): string {
  const origin = config.publicUrl ?? URL.parse(`${request.protocol}://${request.host}`)?.origin
  if (!origin) throw new ApiError('INVALID_REQUEST')
  return origin
}

export function hasChannel(gateway: GatewayId, code: PaymentSwitch): boolean {
  return (code === 'BT' ? BANKS : [code]).some((each) => each in GATEWAYS[gateway].channels)
}

/** For a method that the gateway is known to offer. */
export function channelAt(gateway: GatewayId, method: OnlineMethod, bank: Bank | null): Channel {
  const channel = GATEWAYS[gateway].channels[channelCode({ method, bank })]
  if (!channel) throw new Error(`${gateway} does not take ${bank ?? method}`)
  return channel
}

export function lacksHttps(gateway: GatewayId, method: OnlineMethod, origin: string | null): boolean {
  return GATEWAYS[gateway].needsHttps.includes(method) && origin?.startsWith('http:') === true
}

/** Without a bank, bank transfer is offered while any bank is. */
export function isOffered(
  store: Switches,
  gateway: GatewayId,
  origin: string | null,
  method: OnlineMethod,
  bank: Bank | null,
): boolean {
  const lacking = [...ONLINE_METHODS, ...BANKS].filter((code) => !hasChannel(gateway, code))
  return (
    isSwitchedOn([...store.paymentsOff, ...lacking], method, bank) && !lacksHttps(gateway, method, origin)
  )
}

export function offeredMethods(store: Switches, gateway: GatewayId, origin: string | null): OnlineMethod[] {
  return ONLINE_METHODS.filter((method) => isOffered(store, gateway, origin, method, null))
}
