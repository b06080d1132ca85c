import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { identity, instant, ownedBy } from '../../../platform/db/columns.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { stores } from '../../stores/tables.ts'

/** Who did what in the console. It holds names as they were, so it outlives the people and things that it names. */
export const activity = pgTable(
  'activity',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    /** Null for a command. */
    staffId: integer(),
    staffName: text().notNull(),
    action: jsonb('deed').$type<Localized>().notNull(),
    at: instant().notNull(),
  },
  (table) => [index('activity_store').on(table.storeId, table.id)],
)
