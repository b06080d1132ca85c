import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { bytes, ownedBy } from '../../../platform/db/columns.ts'
import { stores } from '../tables.ts'

export const providerKeys = pgTable(
  'provider_keys',
  { storeId: ownedBy(() => stores.id), provider: text().notNull(), sealed: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.storeId, table.provider] })],
)
