import { withChecksum } from './qris.ts'

/** An invented merchant's sticker. */
export const STICKER =
  '00020101021126620017ID.CO.EXAMPLE.WWW01189360000000000000000208TEST00010303UMI51440014ID.CO.QRIS.WWW0215ID00000000000000303UMI5204581253033605802ID5911TOKO CONTOH6007JAKARTA61051011062070703A0163042DE6'

/** The sticker with one part of its text replaced, and a checksum to match. */
export function stickerWith(before: string, after: string): string {
  return withChecksum([STICKER.slice(0, -8).replace(before, after)])
}
