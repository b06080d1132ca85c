import { sql } from 'drizzle-orm'
import { boolean, doublePrecision, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { identity, ownedBy } from '../../../platform/db/columns.ts'
import { customers } from '../../identity/customers/tables.ts'

export const addresses = pgTable(
  'addresses',
  {
    id: identity(),
    customerId: ownedBy(() => customers.id),
    name: text().notNull(),
    address: text().notNull(),
    note: text().notNull(),
    countryId: text().notNull(),
    /** The three regions are null outside Indonesia. */
    stateId: integer(),
    cityId: integer(),
    subdistrictId: integer(),
    postalCode: text().notNull(),
    lat: doublePrecision().notNull(),
    lon: doublePrecision().notNull(),
    isDefault: boolean().notNull(),
  },
  (table) => [
    index('addresses_customer').on(table.customerId),
    uniqueIndex('addresses_one_default')
      .on(table.customerId)
      .where(sql`${table.isDefault}`),
  ],
)
