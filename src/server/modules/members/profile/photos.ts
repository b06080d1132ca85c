import { randomBytes } from 'node:crypto'
import { eq, inArray } from 'drizzle-orm'
import { type Db, onlyRow, type Tx } from '../../../platform/db/database.ts'
import { bytesIn } from '../../../platform/images/bytes-in.ts'
import { type Customer, customerIdsOf, updateCustomer } from '../../identity/index.ts'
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

export async function profilePhotoBytes(db: Db, storeId: number): Promise<number> {
  return onlyRow(
    await db
      .select({ bytes: bytesIn(profilePhotos.content) })
      .from(profilePhotos)
      .where(inArray(profilePhotos.customerId, customerIdsOf(db, storeId))),
  ).bytes
}
