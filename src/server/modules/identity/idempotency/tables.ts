import { index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { bytes, instant, ownedBy } from '../../../platform/db/columns.ts'
import { stores } from '../../stores/tables.ts'
import { customers } from '../customers/tables.ts'

/** Each write that was made under an `Idempotency-Key`. */
export const keyedWrites = pgTable(
  'keyed_writes',
  {
    /** A hash of the caller and their key. */
    id: text().primaryKey(),
    storeId: ownedBy(() => stores.id),
    /** Null for staff. */
    customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
    /** The request's fingerprint and its reply, which may hold an address or a link. Opening it needs the key. */
    outcome: bytes().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('keyed_writes_customer').on(table.customerId)],
)
