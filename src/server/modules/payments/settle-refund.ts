import { DAY } from '../../../domain/time/zoned-time.ts'
import type { ListedRefund, RefundStatus } from '../../providers/payments/gateway.ts'
import type { Services } from '../services.ts'
import type { Refund } from './records.ts'
import { changeRefund } from './refunds.ts'

/** How long a refund is pursued before it is left to staff: until the gateway takes it, and once it has. */
export const PATIENCE = { unanswered: DAY, waiting: 30 * DAY }

export function isUndecided({ status, gatewayOutcome }: Refund): boolean {
  return status === 'processing' || (status !== 'refunded' && gatewayOutcome === 'unknown')
}

export function isAlive({ state }: ListedRefund): boolean {
  return state === 'succeeded' || state === 'pending'
}

export function recordOf({ reference, gatewayId }: Refund, listed: ListedRefund[]): ListedRefund | undefined {
  const records = listed.filter((each) => each.reference === reference || each.id === gatewayId)
  return records.find(isAlive) ?? records[0]
}

/** The gateway's word, from a callback or a query. A success is final, whatever was thought before. */
export async function settleRefund(
  services: Services,
  refund: Refund,
  { id: gatewayId, state }: RefundStatus,
): Promise<void> {
  if (state === 'failed') return leaveToStaff(services, refund, 'refused')
  if (state === 'duplicate') return leaveToStaff(services, refund, 'unknown')
  const mayWait = services.clock() < (refund.retriedAt ?? refund.createdAt).getTime() + PATIENCE.waiting
  await changeRefund(services, refund, (current) => {
    const { status, sentBy, reference } = current
    if (state === 'succeeded') {
      if (sentBy) services.log.error({ reference }, 'A refund was sent both by hand and by the gateway.')
      return status === 'refunded' ? null : { gatewayId, status: 'refunded', account: null }
    }
    if (current.gatewayId || reference !== refund.reference) return null
    // It turns out to be on its way, so staff must not send it too.
    return isUndecided(current) && mayWait
      ? { gatewayId, status: 'processing', gatewayOutcome: null }
      : { gatewayId }
  })
}

/** An answer to an earlier request says nothing of one that staff have made since. */
export function leaveToStaff(
  services: Services,
  refund: Refund,
  gatewayOutcome: 'refused' | 'unknown',
): Promise<void> {
  return changeRefund(services, refund, (current) =>
    isUndecided(current) && current.reference === refund.reference
      ? { status: current.account ? 'due' : 'needs_account', gatewayOutcome }
      : null,
  )
}
