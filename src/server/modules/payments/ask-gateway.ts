import { type Gateway, GatewayError } from '../../providers/payments/gateway.ts'
import { gatewayNamed } from '../../providers/payments/gateways.ts'
import type { Services } from '../../services.ts'
import type { FoundAttempt } from './records.ts'

/** One call to an attempt's own gateway. A failure is logged and returned, since every caller has a plan for it. */
export async function askGateway<Answer>(
  services: Services,
  { attempt, store }: FoundAttempt,
  ask: (gateway: Gateway) => Promise<Answer>,
): Promise<Answer | GatewayError> {
  try {
    const gateway = await gatewayNamed(services, store, attempt.gateway)
    if (!gateway) throw new GatewayError('no longer set up')
    return await ask(gateway)
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    const { gateway, reference } = attempt
    services.log.warn({ storeId: store.id, gateway, reference, reason: error.message }, 'gateway call failed')
    return error
  }
}
