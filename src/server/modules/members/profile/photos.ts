import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Db, Tx } from '../../../platform/db/database.ts'
import { type Customer, updateCustomer } from '../../identity/index.ts'
import { profilePhotos } from '../tables.ts'

/** Deletes the earlier picture, and with null leaves none. */
export async function replacePhoto(tx: Tx, customerId: number, content: Buffer | null): Promise<Customer> {
  const name = randomBytes(16).toString('hex')
  const customer = await updateCustomer(tx, customerId, { photo: content && name })
  await tx.delete(profilePhotos).where(eq(profilePhotos.customerId, customerId))
  if (content) await tx.insert(profilePhotos).values({ customerId, name, content })
  return customer
}

export async function loadPhoto(db: Db, name: string): Promise<Buffer | undefined> {
  const [photo] = await db.select().from(profilePhotos).where(eq(profilePhotos.name, name))
  return photo?.content
}
