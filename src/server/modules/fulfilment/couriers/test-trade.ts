import { sql } from 'drizzle-orm'
import type { Tx } from '../../../platform/db/database.ts'
import { dropJobs } from '../../../platform/jobs/drop-jobs.ts'
import type { DiscardedOrders } from '../../orders/index.ts'
import type { Services } from '../../services.ts'
import { courierBookings } from './tables.ts'

export async function dropCourierJobs(tx: Tx, _: Services, { orderIds }: DiscardedOrders): Promise<void> {
  await dropJobs(tx, 'bookingId', sql`(select id from ${courierBookings} where order_id in ${orderIds})`)
}
