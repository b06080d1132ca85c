import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { bytes } from '../db/columns.ts'

/** WebP files. The widest of each is the master, and the others are made from it when first asked for. */
export const images = pgTable(
  'images',
  { hash: text().notNull(), width: integer().notNull(), content: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.hash, table.width] })],
)
