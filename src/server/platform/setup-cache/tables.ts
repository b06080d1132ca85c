import { pgTable, uuid } from 'drizzle-orm/pg-core'
import { identity } from '../db/columns.ts'

/** A trigger renews a row whenever the setup changes. It adds one if all are locked, so that no edit waits here. */
export const setupMarks = pgTable('setup_marks', { id: identity(), mark: uuid().notNull().defaultRandom() })
