import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { notASpreadsheet } from './sheet.ts'

/** Plain `UTF-16` is the one with a byte-order mark. */
const ENCODINGS = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252']

export function decodeText(bytes: Buffer): string {
  // All of it, as the only accent may be in the last row.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  if (!encoding) throw notASpreadsheet()
  return iconv.decode(bytes, encoding).replace(/^\uFEFF+/, '')
}
