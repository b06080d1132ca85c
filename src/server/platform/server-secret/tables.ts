import { pgTable, text } from 'drizzle-orm/pg-core'

export const serverSecrets = pgTable('server_secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
})
