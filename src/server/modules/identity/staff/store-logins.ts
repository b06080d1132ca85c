import { eq, type SQL, sql, type SQLWrapper } from 'drizzle-orm'
import { staff, staffLogins } from './tables.ts'

/** The token hashes of the logins of a store's staff, as a subquery. */
export function loginHashesAt(storeId: SQLWrapper): SQL {
  return sql`(
    select token_hash from ${staffLogins} join ${staff} on ${eq(staff.id, staffLogins.staffId)}
    where ${eq(staff.storeId, storeId)}
  )`
}
