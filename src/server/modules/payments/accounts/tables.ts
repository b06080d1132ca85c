import { sql } from 'drizzle-orm'
import { index, integer, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import type { OwnQris } from '../../../../domain/payments/own-qris.ts'
import { identity, ownedBy } from '../../../platform/db/columns.ts'
import { outlets } from '../../stores/outlets/tables.ts'
import { stores } from '../../stores/tables.ts'

export const qrisCodes = pgTable(
  'qris_codes',
  {
    storeId: ownedBy(() => stores.id),
    /** Null for the store's code, which serves every outlet that has none of its own. */
    outletId: integer().references(() => outlets.id, { onDelete: 'cascade' }),
    qris: jsonb().$type<OwnQris>().notNull(),
  },
  (table) => [uniqueIndex('qris_codes_place').on(table.storeId, sql`coalesce(${table.outletId}, 0)`)],
)

export const bankAccounts = pgTable(
  'bank_accounts',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    bank: text().notNull(),
    number: text().notNull(),
    holder: text().notNull(),
  },
  (table) => [index('bank_accounts_store').on(table.storeId)],
)
