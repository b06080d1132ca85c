import type { FastifyRequest } from 'fastify'
import { isSwitchedOn, ONLINE_METHODS } from '../../../../domain/payments/payment-switches.ts'
import type { OnlineMethod } from '../../../../domain/payments/settlement.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Gateway } from '../../../providers/payments/gateway.ts'
import { gatewayFor } from '../../../providers/payments/gateways.ts'
import type { Services } from '../../services.ts'
import type { Store } from '../../stores/stores.ts'

/** This server's, as the shopper reaches it. */
export function ownOrigin({ config }: Services, request: FastifyRequest): string {
  const origin = config.publicUrl ?? URL.parse(`${request.protocol}://${request.host}`)?.origin
  if (!origin) throw new ApiError('INVALID_REQUEST')
  return origin
}

/** Xendit's card page returns only to an https address. */
export function lacksHttps(gateway: Gateway, method: OnlineMethod, origin: string | null): boolean {
  return method === 'CC' && gateway.name === 'xendit' && origin?.startsWith('http:') === true
}

/** The online methods that a store's shoppers can use. It reads keys, so it must be called outside a transaction. */
export async function offeredMethods(
  services: Services,
  store: Store,
  origin: string | null,
): Promise<OnlineMethod[]> {
  const gateway = await gatewayFor(services, store)
  return ONLINE_METHODS.filter(
    (method) =>
      gateway && isSwitchedOn(store.paymentsOff, method, null) && !lacksHttps(gateway, method, origin),
  )
}
