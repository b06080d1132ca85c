import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { ownedBy } from '../../../platform/db/columns.ts'
import { stores } from '../../stores/tables.ts'

/** How often a number had an offer under accounts that are now deleted. One keyed hash stands for number and offer. */
export const pastUses = pgTable(
  'past_uses',
  { storeId: ownedBy(() => stores.id), hash: text().notNull(), uses: integer().notNull() },
  (table) => [primaryKey({ columns: [table.storeId, table.hash] })],
)
