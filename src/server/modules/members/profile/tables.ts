import { pgTable, text } from 'drizzle-orm/pg-core'
import { bytes, ownedBy } from '../../../platform/db/columns.ts'
import { customers } from '../../identity/customers/tables.ts'

/** Apart from the catalogue's images, which are shared by content and cached: these go when their owner says. */
export const profilePhotos = pgTable('profile_photos', {
  customerId: ownedBy(() => customers.id).primaryKey(),
  /** Random, so that its address cannot be worked out from the picture. */
  name: text().notNull().unique('profile_photos_name_unique'),
  content: bytes().notNull(),
})
