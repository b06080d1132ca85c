import { integer, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '../db/columns.ts'

/** In the database, so that a limit holds across servers and restarts. */
export const attemptCounts = pgTable('attempt_counts', {
  /** A hash, since it is made of addresses and emails. */
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: instant().notNull(),
})
