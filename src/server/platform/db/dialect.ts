import { PgDialect } from 'drizzle-orm/pg-core'

/** One for all handles. `drizzle()` would make a new one for each transaction, and work out every column's name again. */
export const DIALECT = new PgDialect({ casing: 'snake_case' })
