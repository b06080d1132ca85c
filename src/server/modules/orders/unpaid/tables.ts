import { pgTable, text, unique } from 'drizzle-orm/pg-core'
import { identity, instant, ownedBy } from '../../../platform/db/columns.ts'
import { outlets } from '../../stores/outlets/tables.ts'

/** The source of a block that covers every network. */
export const EVERY_SOURCE = '*'

/** Until it expires, guests at its source cannot order for cash at its outlet. */
export const orderBlocks = pgTable(
  'order_blocks',
  {
    id: identity(),
    outletId: ownedBy(() => outlets.id),
    /** An order's `placedFrom`, or `EVERY_SOURCE`. */
    source: text().notNull(),
    /** The number of one of the orders that led to it, by which staff can tell one block from another. */
    orderNumber: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [unique('order_blocks_source_unique').on(table.outletId, table.source)],
)
