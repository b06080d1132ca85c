import { isWithin } from '../../platform/rate-limits/rate-limits.ts'
import { type Gateway, GatewayError } from '../../providers/payments/gateway.ts'
import type { Services } from '../services.ts'
import { connectGateway } from './gateways.ts'
import type { FoundAttempt } from './records.ts'

/** A `charge` has a shopper waiting, a `decisive` call ends something or moves money, and a `routine` one only looks. */
export type Priority = 'charge' | 'decisive' | 'routine'

/**
 * The share of the gateway's rate limit up to which each may go, on one count. Half is the most, because its minute
 * slides and can span two of ours. New charges are not counted, so nothing else can hold them up.
 */
const SHARES = { decisive: 1 / 2, routine: 1 / 3 }

/** One call to an attempt's own gateway. A failure is logged and returned, since every caller has a plan for it. */
export async function askGateway<Answer>(
  services: Services,
  found: FoundAttempt,
  priority: Priority,
  ask: (gateway: Gateway) => Promise<Answer>,
): Promise<Answer | GatewayError> {
  const { attempt, store } = found
  if (!(await hasRoom(services, found, priority))) return new GatewayError('held back', 'busy')
  try {
    const gateway = await connectGateway(services, store, attempt.gateway)
    if (!gateway) throw new GatewayError('no longer set up')
    return await ask(gateway)
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    const { gateway, reference } = attempt
    services.log.warn({ storeId: store.id, gateway, reference, reason: error.message }, 'gateway call failed')
    return error
  }
}

async function hasRoom(
  services: Services,
  { attempt, store }: FoundAttempt,
  priority: Priority,
): Promise<boolean> {
  const { callsPerMinute } = services.config[attempt.gateway]
  if (priority === 'charge' || !callsPerMinute) return true
  const max = callsPerMinute[store.mode] * SHARES[priority]
  return isWithin(services, [{ key: ['gateway-calls', store.id, attempt.gateway], max, minutes: 1 }])
}
