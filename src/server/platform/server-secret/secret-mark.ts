import { createHmac } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Database } from '../db/database.ts'
import { serverSecrets } from './tables.ts'

/** Leaves a mark of this server's secret, and says whether the server that started before it had another. */
export function markSecret(db: Database, secret: string): Promise<{ hasChanged: boolean }> {
  const name = 'mark'
  const value = createHmac('sha256', secret).update('secret mark').digest('base64url')
  return db.exclusively(async () => {
    const [earlier] = await db.select().from(serverSecrets).where(eq(serverSecrets.name, name))
    await db
      .insert(serverSecrets)
      .values({ name, value })
      .onConflictDoUpdate({ target: serverSecrets.name, set: { value } })
    return { hasChanged: earlier !== undefined && earlier.value !== value }
  })
}
