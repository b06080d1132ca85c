import { sql } from 'drizzle-orm'
import type { Tx } from '../../platform/db/database.ts'
import { dropJobs } from '../../platform/jobs/drop-jobs.ts'
import type { DiscardedOrders } from '../orders/index.ts'
import type { Services } from '../services.ts'
import type { GoingLive } from '../stores/index.ts'
import { forgetRefusals } from './methods/gateway-refusals.ts'
import { paymentAttempts, refunds } from './tables.ts'

export async function dropPaymentJobs(tx: Tx, _: Services, { orderIds }: DiscardedOrders): Promise<void> {
  await dropJobs(tx, 'attemptId', sql`(select id from ${paymentAttempts} where order_id in ${orderIds})`)
  await dropJobs(tx, 'refundId', sql`(select id from ${refunds} where order_id in ${orderIds})`)
}

export async function discardGatewayRefusals(tx: Tx, _: Services, { storeId }: GoingLive): Promise<void> {
  await forgetRefusals(tx, storeId)
}
