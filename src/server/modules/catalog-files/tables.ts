import { bigint, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { UndoReport } from '../../../contract/console/imports.ts'
import { identity, instant, ownedBy } from '../../platform/db/columns.ts'
import type { Labels } from '../catalog/index.ts'
import { variants } from '../catalog/tables.ts'
import { outlets } from '../stores/outlets/tables.ts'
import { stores } from '../stores/tables.ts'
import type { ProductTrace } from './trace.ts'

/** A store's latest imports, kept so that they can be undone. */
export const imports = pgTable(
  'imports',
  {
    id: identity(),
    storeId: ownedBy(() => stores.id),
    fileName: text().notNull(),
    staffName: text().notNull(),
    at: instant().notNull(),
    added: integer().notNull(),
    changed: integer().notNull(),
    /** The groups and brands that it made. */
    labels: jsonb().$type<Labels>().notNull().default({ groups: [], brands: [] }),
    /** What undoing it did. */
    undoing: jsonb().$type<UndoReport>(),
  },
  (table) => [index('imports_store').on(table.storeId, table.id)],
)

/** What an import did to its products, many to a row. Its stock counts are in the ledger. */
export const importTraces = pgTable(
  'import_traces',
  {
    importId: ownedBy(() => imports.id),
    part: integer().notNull(),
    products: jsonb().$type<ProductTrace[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.part] })],
)

/** The stock that plain lists have given. A row is added only when the figure differs from the one before. */
export const listedCounts = pgTable(
  'listed_counts',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    variantId: ownedBy(() => variants.id),
    outletId: ownedBy(() => outlets.id),
    /** Null for not tracked. */
    stock: integer(),
    /** Null if the list changed nothing. It outlives that import's own row. */
    importId: integer(),
  },
  (table) => [index('listed_counts_item').on(table.variantId, table.outletId)],
)
