import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { bytes, identity, instant, ownedBy } from '../../platform/db/columns.ts'
import { customers } from '../identity/customers/tables.ts'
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

/** Apart from the catalogue's images, which are shared by content and cached: these go when their owner says. */
export const profilePhotos = pgTable('profile_photos', {
  customerId: ownedBy(() => customers.id).primaryKey(),
  /** Random, so that its address cannot be worked out from the picture. */
  name: text().notNull().unique('profile_photos_name_unique'),
  content: bytes().notNull(),
})
