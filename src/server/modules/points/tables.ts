import { sql } from 'drizzle-orm'
import { check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core'
import { identity, instant, ownedBy } from '../../db/columns.ts'
import { customers } from '../customers/tables.ts'
import { orders } from '../orders/tables.ts'

/** A member's balance is the sum of their entries, and is kept nowhere else. */
export const pointEntries = pgTable(
  'point_entries',
  {
    id: identity(),
    customerId: ownedBy(() => customers.id),
    orderId: integer().references(() => orders.id, { onDelete: 'cascade' }),
    kind: text({ enum: ['granted', 'earned', 'redeemed', 'returned', 'adjusted'] }).notNull(),
    points: integer().notNull(),
    /** Why staff adjusted the balance, and who did. The member sees neither. */
    reason: text(),
    staffName: text(),
    at: instant().notNull(),
  },
  (table) => [
    index('point_entries_customer').on(table.customerId),
    unique('points_move_once').on(table.orderId, table.kind),
    check(
      'points_move_the_right_way',
      sql`${table.kind} = 'adjusted' or (${table.kind} = 'redeemed') = (${table.points} < 0)`,
    ),
  ],
)
