import { boolean, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { PaymentSwitch } from '../../../../domain/payments/payment-switches.ts'
import { instant, ownedBy } from '../../../platform/db/columns.ts'
import type { Refusal } from '../../../providers/payments/gateway.ts'
import { stores } from '../../stores/tables.ts'

/** The last time that the gateway would not take a method or a bank. */
export const gatewayRefusals = pgTable(
  'gateway_refusals',
  {
    storeId: ownedBy(() => stores.id),
    /** The bank for a transfer, else the method. */
    channel: text().$type<PaymentSwitch>().notNull(),
    reason: text().$type<Refusal['reason']>().notNull(),
    code: text().notNull(),
    refusedAt: instant().notNull(),
    acceptedSince: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.storeId, table.channel] })],
)
