import { eq } from 'drizzle-orm'
import { type Db, onlyRow } from '../db/database.ts'
import { randomToken } from '../secrets/tokens.ts'
import { serverSecrets } from './tables.ts'

/** Stands in for `ETALASE_SECRET`. It is in the database so that every server, now and after a restart, agrees. */
export async function keptSecret(db: Db): Promise<string> {
  const name = 'signing'
  await db.insert(serverSecrets).values({ name, value: randomToken() }).onConflictDoNothing()
  return onlyRow(await db.select().from(serverSecrets).where(eq(serverSecrets.name, name))).value
}
