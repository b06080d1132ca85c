import { eq } from 'drizzle-orm'
import { type Db, onlyRow } from '../../platform/db/database.ts'
import { bytesIn } from '../../platform/images/bytes-in.ts'
import { images } from '../../platform/images/tables.ts'
import { uploadedPhotos } from './tables.ts'

/** With the smaller sizes that have been made of them. */
export async function uploadedBytes(db: Db, storeId: number): Promise<number> {
  return onlyRow(
    await db
      .select({ bytes: bytesIn(images.content) })
      .from(uploadedPhotos)
      .innerJoin(images, eq(images.hash, uploadedPhotos.photo))
      .where(eq(uploadedPhotos.storeId, storeId)),
  ).bytes
}
