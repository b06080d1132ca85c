import { eq } from 'drizzle-orm'
import type { Db } from '../../platform/db/database.ts'
import { invalidField } from '../../platform/http/api-error.ts'
import { images } from '../../platform/images/tables.ts'

export async function requireUploadedLogo(db: Db, logo: string | null): Promise<void> {
  if (!logo || (await db.$count(images, eq(images.hash, logo)))) return
  throw invalidField('logo', { en: 'must be an uploaded photo', id: 'harus berupa foto yang sudah diunggah' })
}
