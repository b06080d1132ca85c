import { pgTable } from 'drizzle-orm/pg-core'
import { instant, ownedBy } from '../../../platform/db/columns.ts'
import { orders } from '../../orders/tables.ts'

/** Written before the message leaves, so that a job which runs again sends no second one. */
export const trackingMessages = pgTable('tracking_messages', {
  orderId: ownedBy(() => orders.id).primaryKey(),
  attemptedAt: instant().notNull(),
})
