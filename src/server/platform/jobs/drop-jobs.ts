import { sql, type SQL } from 'drizzle-orm'
import type { Tx } from '../db/database.ts'

/** Deletes every job whose payload holds, under `field`, one of the ids that the subquery gives. */
export async function dropJobs(tx: Tx, field: string, ids: SQL): Promise<void> {
  await tx.execute(sql`delete from pgboss.job where (data->>${field}::text)::int in ${ids}`)
}

/** A subquery for the ids, under `field`, that jobs of these kinds have yet to deal with. */
export function awaitedByJobs(field: string, names: string[]): SQL {
  return sql`(select (data->>${field}::text)::int from pgboss.job where name in ${names} and state < 'completed')`
}
