import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import { stores } from '../tables.ts'
import type { Outlet } from './outlets.ts'
import { outlets } from './tables.ts'

// Subqueries for a row of another module that belongs to an outlet. They save its readers a round trip.

export type OutletSummary = Pick<
  Outlet,
  'id' | 'urlId' | 'name' | 'address' | 'location' | 'whatsapp' | 'schedule'
>

export function outletSummary(outletId: SQLWrapper): SQL<OutletSummary> {
  return sql`(
    select json_build_object(
      'id', id, 'urlId', url_id, 'name', name, 'address', address,
      'location', location, 'whatsapp', whatsapp, 'schedule', schedule
    ) from ${outlets} where ${eq(outlets.id, outletId)}
  )`
}

export function outletTimeZone(outletId: SQLWrapper): SQL<string> {
  return sql`(select schedule ->> 'timeZone' from ${outlets} where ${eq(outlets.id, outletId)})`
}

export function storeUrlId(storeId: SQLWrapper): SQL<string> {
  return sql`(select url_id from ${stores} where ${eq(stores.id, storeId)})`
}
