import { boolean, date, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core'
import type { VoucherAudience, VoucherScope } from '../../../../domain/pricing/voucher.ts'
import { identity, money, ownedBy } from '../../../platform/db/columns.ts'
import { stores } from '../../stores/tables.ts'

/** Uses are not counted here: they are the orders that hold it and have not been cancelled. */
export const vouchers = pgTable(
  'vouchers',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    title: text().notNull(),
    /** In capitals. */
    code: text().notNull(),
    /** Its earlier codes that still work, as papers and links carry them. No other voucher has them. */
    oldCodes: text().array().notNull().default([]),
    /** Listed for those who may use it. A private one is found only by its code. */
    isPublic: boolean().notNull().default(true),
    /** Guests may use it too, and its limit for each customer then also goes by phone number. */
    forGuests: boolean().notNull().default(false),
    /** Withdrawn by the merchant, whatever its dates. */
    ended: boolean().notNull().default(false),
    amount: money().notNull().default(0),
    rate: integer().notNull().default(0),
    maxDiscount: money().notNull().default(0),
    minOrder: money().notNull().default(0),
    usageLimit: integer().notNull().default(0),
    perCustomerLimit: integer().notNull().default(0),
    /** Its newest order when a limit was last changed. Up to that one, uses were held to other limits. */
    limitedAfterOrder: integer().notNull().default(0),
    activeDate: date(),
    expiryDate: date(),
    scope: jsonb().$type<VoucherScope>().notNull(),
    audience: jsonb().$type<VoucherAudience>().notNull(),
  },
  (table) => [unique('vouchers_code_unique').on(table.storeId, table.code)],
)
