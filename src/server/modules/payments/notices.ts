import { and, eq } from 'drizzle-orm'
import type { GatewayName, Notice } from '../../providers/payments/gateway.ts'
import type { Services } from '../services.ts'
import { orders } from '../orders/tables.ts'
import { findAttempt } from './records.ts'
import { findRefund } from './refunds.ts'
import { settleRefund } from './send-refund.ts'
import { settleAttempt } from './settle.ts'
import { paymentAttempts, refunds } from './tables.ts'

/**
 * Acts on a callback that is known to come from this store's gateway. One for an unknown reference is ignored:
 * the same account may serve the merchant's other systems.
 */
export async function receiveNotice(
  services: Services,
  from: { storeId: number; gateway: GatewayName },
  notice: Notice,
): Promise<void> {
  const { db, log } = services
  const { reference } = notice
  const inStore = eq(orders.storeId, from.storeId)
  if (notice.about === 'refund') {
    const refund = await findRefund(db, and(inStore, eq(refunds.reference, reference)))
    if (refund) return settleRefund(services, refund, notice.status)
  } else {
    const named = and(eq(paymentAttempts.reference, reference), eq(paymentAttempts.gateway, from.gateway))
    const found = await findAttempt(db, and(inStore, named))
    if (found) return settleAttempt(services, found.attempt, notice.status)
  }
  log.info({ ...from, reference }, 'callback for an unknown reference')
}
