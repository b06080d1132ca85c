import { index, pgTable, text } from 'drizzle-orm/pg-core'
import type { Locale } from '../../../domain/locale.ts'
import { instant, ownedBy } from '../../platform/db/columns.ts'
import { staffLogins } from '../identity/staff/tables.ts'
import { orders } from '../orders/tables.ts'

/** One goes with its login, however that ends. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    endpoint: text().primaryKey(),
    loginHash: text()
      .notNull()
      .references(() => staffLogins.tokenHash, { onDelete: 'cascade' }),
    publicKey: text().notNull(),
    authSecret: text().notNull(),
    locale: text().$type<Locale>().notNull(),
  },
  (table) => [index('push_subscriptions_login').on(table.loginHash)],
)

/** Written before the message leaves, so that a job which runs again sends no second one. */
export const trackingMessages = pgTable('tracking_messages', {
  orderId: ownedBy(() => orders.id).primaryKey(),
  attemptedAt: instant().notNull(),
})
