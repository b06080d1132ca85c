import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import type { Db, Tx } from '../../db/database.ts'
import { ApiError } from '../../http/api-error.ts'
import { type Customer, updateCustomer } from '../customers/customers.ts'
import { MAX_PIXELS } from '../images/images.ts'
import { profilePhotos } from './tables.ts'

const SIDE = 480

/** JPEG, PNG and GIF. Looked for first, so that no other decoder ever reads a shopper's file. */
const SIGNATURES = /^(ffd8ff|89504e470d0a1a0a|474946383[79]61)/

/** Upright, small and without metadata, which may say where it was taken. */
export async function preparePhoto(file: Blob): Promise<Buffer> {
  const picture = Buffer.from(await file.arrayBuffer())
  if (!SIGNATURES.test(picture.toString('hex', 0, 8))) refuse()
  // Reads the header only.
  const { width, height } = await sharp(picture, { limitInputPixels: false }).metadata().catch(refuse)
  if (width * height > MAX_PIXELS) throw new ApiError('PHOTO_TOO_LARGE')
  // Phone cameras write files that draw harmless warnings.
  return sharp(picture, { failOn: 'error' })
    .autoOrient()
    .resize(SIDE, SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 78 })
    .toBuffer()
    .catch(refuse)
}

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

function refuse(): never {
  throw new ApiError('INVALID_PHOTO')
}
