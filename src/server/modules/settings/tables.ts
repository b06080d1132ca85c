import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { instant, ownedBy } from '../../platform/db/columns.ts'
import { stores } from '../stores/tables.ts'

/** Stores share equal pictures. This says whose room one takes, and keeps one that is not yet used from being deleted. */
export const uploadedPhotos = pgTable(
  'uploaded_photos',
  {
    storeId: ownedBy(() => stores.id),
    photo: text().notNull(),
    uploadedAt: instant().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.storeId, table.photo] })],
)
