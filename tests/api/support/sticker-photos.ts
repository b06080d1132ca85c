import { toBuffer } from 'qrcode'
import sharp, { type OverlayOptions, type Sharp } from 'sharp'

const svg = (side: number, shapes: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${shapes}</svg>`)

export const codeOf = (text: string, width = 700): Promise<Buffer> => toBuffer(text, { width })

const LOGO = {
  input: svg(90, '<rect width="90" height="90" fill="#fff"/><circle cx="45" cy="45" r="36" fill="#c22"/>'),
}

export const glare = (side: number, strength: number): OverlayOptions => ({
  input: svg(
    side,
    `<radialGradient id="g"><stop stop-color="#fff" stop-opacity="${strength}"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
     <circle cx="45%" cy="45%" r="45%" fill="url(#g)"/>`,
  ),
})

/** A card of 800 by 1100, with a logo over the middle of its code, and any second code in a corner. */
export async function stickerOf(text: string, second?: string): Promise<Buffer> {
  return sharp({ create: { width: 800, height: 1100, channels: 3, background: '#fff' } })
    .composite([
      { input: await codeOf(text) },
      LOGO,
      ...(second ? [{ input: await codeOf(second, 200), top: 900, left: 600 }] : []),
    ])
    .png({ compressionLevel: 1 })
    .toBuffer()
}

interface Shot {
  /** Of the photo, which is 4 by 3. */
  width?: number
  /** The sticker's height, as a part of the photo's. */
  share?: number
  degrees?: number
  /** How far it is sheared and narrowed, as when seen from one side. */
  slant?: number
}

/** The sticker on a counter, ready to be spoiled further and saved. */
export async function photoOf(
  sticker: Buffer,
  { width = 1600, share = 0.7, degrees = 4, slant = 0 }: Shot = {},
): Promise<Sharp> {
  const height = width * 0.75
  const background = '#8a6b4c'
  const turned = await sharp(sticker)
    .rotate(degrees, { background })
    .affine([1 - slant, 0, slant, 1], { background })
    .toBuffer()
  const input = await sharp(turned)
    .resize({ height: Math.round(height * share) })
    .toBuffer()
  const { data, info } = await sharp({ create: { width, height, channels: 3, background } })
    .composite([{ input }])
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  return sharp(data, { raw: info })
}
