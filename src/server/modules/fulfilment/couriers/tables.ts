import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import type { GoodsKind } from '../../../../domain/catalog/goods.ts'
import type { BookingStage } from '../../../../domain/fulfilment/booking-stages.ts'
import { identity, instant, money, ownedBy } from '../../../platform/db/columns.ts'
import type { CourierName, Driver, Rate } from '../../../providers/couriers/courier.ts'
import { productGroups } from '../../catalog/tables.ts'
import { orders } from '../../orders/tables.ts'

/** An order's newest is the one that counts. A row changes only while its order's is locked. */
export const courierBookings = pgTable(
  'courier_bookings',
  {
    id: identity(),
    orderId: ownedBy(() => orders.id),
    reference: text().notNull().unique('courier_bookings_reference_unique'),
    stage: text().$type<BookingStage>().notNull(),
    onHold: boolean().notNull().default(false),
    /** Who was asked and has not refused. With no `providerId`, the answer was lost and a booking may exist. */
    provider: text().$type<CourierName>(),
    providerId: text(),
    waybill: text(),
    trackingUrl: text(),
    driver: jsonb().$type<Driver>(),
    /** What the provider charges the store, insurance included, as it last said. */
    price: money(),
    tries: integer().notNull().default(0),
    /** When to try again or, once booked, to read it again. */
    dueAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('courier_bookings_order').on(table.orderId),
    index('courier_bookings_provider_id').on(table.providerId),
  ],
)

/** A provider's recent answers, by a hash of the question. */
export const courierQuotes = pgTable('courier_quotes', {
  key: text().primaryKey(),
  /** Null while somebody is asking. */
  rates: jsonb().$type<Rate[]>(),
  expiresAt: instant().notNull(),
})

/** For a top-level group whose products are not the store's usual kind of goods. It covers the groups inside it. */
export const groupGoods = pgTable('group_goods', {
  groupId: ownedBy(() => productGroups.id).primaryKey(),
  kind: text().$type<GoodsKind>().notNull(),
})

/** What a real courier would keep on its own side. */
export const sandboxTrips = pgTable('sandbox_trips', {
  /** Unguessable, since it opens the trip's page. */
  id: text().primaryKey(),
  reference: text()
    .notNull()
    .unique('sandbox_trips_reference_unique')
    .references(() => courierBookings.reference, { onDelete: 'cascade' }),
  waybill: text().notNull(),
  /** Skipping ahead moves it back. */
  startedAt: instant().notNull(),
  stoppedAs: text({ enum: ['no_driver', 'cancelled'] }),
})
