import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { CODE_PURPOSES } from '../../../../domain/code-channels.ts'
import { bytes, instant, ownedBy } from '../../../platform/db/columns.ts'
import { stores } from '../../stores/tables.ts'
import { customers } from '../customers/tables.ts'

/** One row for each purpose and subject, so a newer code replaces the older. */
export const oneTimeCodes = pgTable(
  'one_time_codes',
  {
    storeId: ownedBy(() => stores.id),
    purpose: text({ enum: CODE_PURPOSES }).notNull(),
    /** What the code is asked for by: a registration's id, a member's id or a phone. */
    subject: text().notNull(),
    /** Where it was sent. */
    phone: text().notNull(),
    /** Null for a registration, and for a phone that has no account. */
    memberId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    hash: text().notNull(),
    /** The code itself, encrypted, when the sandbox took it and staff have to read it out. */
    sealedCode: bytes(),
    wrongTries: integer().notNull(),
    sentAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.storeId, table.purpose, table.subject] }),
    index('one_time_codes_member').on(table.memberId),
  ],
)
