import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { identity, instant, ownedBy } from '../../platform/db/columns.ts'
import { stores } from '../stores/tables.ts'

/** A form whose phone is not yet verified. Nothing here is unique, so a stranger's form reserves nothing. */
export const registrations = pgTable(
  'registrations',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    name: text().notNull(),
    email: text().notNull(),
    phone: text().notNull(),
    passwordHash: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index('registrations_email').on(table.storeId, table.email),
    index('registrations_phone').on(table.storeId, table.phone),
  ],
)
