import { eq } from 'drizzle-orm'
import { type Database, type Db, onlyRow } from '../db/database.ts'
import { keyedHash, randomToken } from '../secrets/tokens.ts'
import { serverSecrets } from './tables.ts'

/** Stands in for `ETALASE_SECRET`. It is in the database so that every server, now and after a restart, agrees. */
export async function keptSecret(db: Db): Promise<string> {
  const name = 'signing'
  await db.insert(serverSecrets).values({ name, value: randomToken() }).onConflictDoNothing()
  return onlyRow(await db.select().from(serverSecrets).where(eq(serverSecrets.name, name))).value
}

/** Leaves a mark of this server's secret, and says whether the server that started before it had another. */
export function markSecret(db: Database, secret: string): Promise<{ hasChanged: boolean }> {
  const name = 'mark'
  const value = keyedHash(secret, 'secret mark', 'base64url')
  return db.exclusively(async () => {
    const [earlier] = await db.select().from(serverSecrets).where(eq(serverSecrets.name, name))
    await db
      .insert(serverSecrets)
      .values({ name, value })
      .onConflictDoUpdate({ target: serverSecrets.name, set: { value } })
    return { hasChanged: earlier !== undefined && earlier.value !== value }
  })
}
