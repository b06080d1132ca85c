import { and, eq, inArray } from 'drizzle-orm'
import type { PaymentNotice } from '../../providers/payments/gateway.ts'
import type { GatewayId } from '../../providers/registry.ts'
import { orderIdsWhere, ordersOfStore } from '../orders/index.ts'
import type { Services } from '../services.ts'
import { findAttempt } from './records.ts'
import { findRefund } from './refunds.ts'
import { rereadPayment } from './reread.ts'
import { settleAttempt } from './settle.ts'
import { settleRefund } from './settle-refund.ts'
import { paymentAttempts, refunds } from './tables.ts'

/**
 * Acts on a callback that is known to come from this store's gateway. One for an unknown reference is ignored:
 * the same account may serve the merchant's other systems.
 */
export async function receiveNotice(
  services: Services,
  from: { storeId: number; gateway: GatewayId },
  notice: PaymentNotice,
): Promise<void> {
  const { db, log, clock } = services
  const { reference } = notice
  const storeOrders = orderIdsWhere(db, ordersOfStore(from.storeId))
  if (notice.about === 'refund') {
    const refund = await findRefund(
      db,
      and(eq(refunds.reference, reference), inArray(refunds.orderId, storeOrders)),
    )
    if (refund) return settleRefund(services, refund, notice.status)
  } else {
    const named = and(eq(paymentAttempts.reference, reference), eq(paymentAttempts.gateway, from.gateway))
    const found = await findAttempt(db, and(named, inArray(paymentAttempts.orderId, storeOrders)))
    if (found && notice.about === 'charge') return settleAttempt(services, found.attempt, notice.status)
    if (found) return rereadPayment(services, { attemptId: found.attempt.id, since: clock() })
  }
  log.info({ ...from, reference }, 'callback for an unknown reference')
}
