import { sql } from 'drizzle-orm'
import { bigint, index, integer, pgTable, text, unique, uniqueIndex } from 'drizzle-orm/pg-core'
import { identity, instant, ownedBy } from '../../../platform/db/columns.ts'
import { stores } from '../../stores/tables.ts'

/** Such as "Student" or "Reseller". A voucher may be for some types only. */
export const customerTypes = pgTable(
  'customer_types',
  { id: identity(), storeId: ownedBy(() => stores.id), name: text().notNull() },
  (table) => [unique('customer_types_name_unique').on(table.storeId, table.name)],
)

export const customers = pgTable(
  'customers',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    kind: text({ enum: ['guest', 'member'] }).notNull(),
    typeId: integer().references(() => customerTypes.id, { onDelete: 'set null' }),
    name: text().notNull(),
    /** A member's is verified. A guest's is contact data only: it is not unique, and finds nobody. */
    phone: text().notNull(),
    email: text(),
    passwordHash: text(),
    /** The name of their row in `profile_photos`. */
    photo: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('members_phone_unique')
      .on(table.storeId, table.phone)
      .where(sql`kind = 'member'`),
    uniqueIndex('members_email_unique')
      .on(table.storeId, table.email)
      .where(sql`kind = 'member'`),
  ],
)

/** One signed-in device. */
export const customerLogins = pgTable(
  'customer_logins',
  { id: identity(), customerId: ownedBy(() => customers.id) },
  (table) => [index('customer_logins_customer').on(table.customerId)],
)

/** Each refresh adds a pair, and shortens the life of the pairs before it. */
export const tokenPairs = pgTable(
  'token_pairs',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    loginId: ownedBy(() => customerLogins.id),
    accessHash: text().notNull().unique('token_pairs_access_unique'),
    accessExpiresAt: instant().notNull(),
    refreshHash: text().notNull().unique('token_pairs_refresh_unique'),
    refreshExpiresAt: instant().notNull(),
  },
  (table) => [index('token_pairs_login').on(table.loginId)],
)
