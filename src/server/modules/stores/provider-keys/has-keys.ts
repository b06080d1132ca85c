import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import { providerKeys } from './tables.ts'

/** Whether a store has saved keys for a provider, as a part of another query. */
export function hasKeys(
  storeId: SQLWrapper,
  provider: typeof providerKeys.$inferSelect.provider,
): SQL<boolean> {
  return sql`exists(
    select from ${providerKeys} where ${eq(providerKeys.storeId, storeId)} and ${eq(providerKeys.provider, provider)}
  )`
}
