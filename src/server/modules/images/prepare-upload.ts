import sharp from 'sharp'
import { ApiError } from '../../http/api-error.ts'
import { MAX_PIXELS } from './images.ts'

/** JPEG, PNG and GIF. Looked for first, so that no other decoder ever reads an uploaded file. */
const SIGNATURES = /^(ffd8ff|89504e470d0a1a0a|474946383[79]61)/
const WEBP_SIGNATURE = /^52494646.{8}57454250/

/** Upright, within a square of `side`, and without metadata, which may say where it was taken. */
export async function prepareUpload(file: Blob, side: number, { takesWebp = false } = {}): Promise<Buffer> {
  const picture = Buffer.from(await file.arrayBuffer())
  const start = picture.toString('hex', 0, 12)
  if (!SIGNATURES.test(start) && !(takesWebp && WEBP_SIGNATURE.test(start))) refuse()
  // Reads the header only.
  const { width, height } = await sharp(picture, { limitInputPixels: false }).metadata().catch(refuse)
  if (width * height > MAX_PIXELS) throw new ApiError('PHOTO_TOO_LARGE')
  // Phone cameras write files that draw harmless warnings.
  return sharp(picture, { failOn: 'error' })
    .autoOrient()
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 78 })
    .toBuffer()
    .catch(refuse)
}

function refuse(): never {
  throw new ApiError('INVALID_PHOTO')
}
