import { sql } from 'drizzle-orm'
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core'
import type { Addon } from '../../../domain/catalog.ts'
import type { LinePart } from '../../../domain/line.ts'
import type { Actor, OrderEvent, OrderState } from '../../../domain/order-states.ts'
import { identity, instant, money, ownedBy } from '../../db/columns.ts'
import { customers } from '../customers/tables.ts'
import { outlets } from '../outlets/tables.ts'
import { stores } from '../stores/tables.ts'

export const orders = pgTable(
  'orders',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    outletId: integer()
      .notNull()
      .references(() => outlets.id),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    number: text().notNull(),
    /** Kept as it is, because the owner is shown it again. Null once revoked. */
    trackingToken: text().unique('orders_tracking_token_unique'),
    idempotencyKey: text().notNull(),
    cartFingerprint: text().notNull(),
    state: text().$type<OrderState>().notNull(),
    fulfilment: text({ enum: ['pick_up'] }).notNull(),
    paymentMethod: text({ enum: ['cash'] }).notNull(),
    paidAt: instant(),
    customerName: text().notNull(),
    customerPhone: text().notNull(),
    notes: text().notNull(),
    currency: text().notNull(),
    subtotal: money().notNull(),
    saleDiscount: money().notNull(),
    serviceCharge: money().notNull(),
    tax: money().notNull(),
    taxIncluded: boolean().notNull(),
    rounding: money().notNull(),
    total: money().notNull(),
    createdAt: instant().notNull(),
    /** When it entered its present state. */
    movedAt: instant().notNull(),
  },
  (table) => [
    unique('orders_number_unique').on(table.storeId, table.number),
    unique('orders_placed_once').on(table.customerId, table.idempotencyKey),
    index('orders_board').on(table.outletId, table.state, table.movedAt),
    check(
      'order_rows_add_up',
      sql`${table.total} >= 0 and ${table.total} = ${table.subtotal} - ${table.saleDiscount} + ${table.serviceCharge} + case when ${table.taxIncluded} then 0 else ${table.tax} end + ${table.rounding}`,
    ),
  ],
)

export type OrderedPart = Pick<LinePart, 'productId' | 'variantId' | 'name' | 'units'>

/** A copy of what was bought, with no foreign key into the catalogue: that may change or go. */
export const orderLines = pgTable(
  'order_lines',
  {
    orderId: ownedBy(() => orders.id),
    position: integer().notNull(),
    kind: text({ enum: ['product', 'combo'] }).notNull(),
    itemId: integer().notNull(),
    variantId: integer(),
    name: text().notNull(),
    variantName: text().notNull(),
    photo: text(),
    quantity: integer().notNull(),
    unitPrice: money().notNull(),
    weightGrams: integer().notNull(),
    note: text().notNull(),
    addons: jsonb().$type<Addon[]>().notNull(),
    parts: jsonb().$type<OrderedPart[]>().notNull(),
    taxable: boolean().notNull(),
    serviceCharged: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.position] }),
    check('order_line_has_units', sql`${table.quantity} > 0`),
  ],
)

export const orderLogs = pgTable(
  'order_logs',
  {
    id: identity(),
    orderId: ownedBy(() => orders.id),
    event: text().$type<OrderEvent | 'place'>().notNull(),
    /** The state that the event led to. */
    state: text().$type<OrderState>().notNull(),
    actor: text().$type<Actor>().notNull(),
    /** Set for staff only. */
    staffName: text(),
    reason: text(),
    at: instant().notNull(),
  },
  (table) => [index('order_logs_order').on(table.orderId)],
)
