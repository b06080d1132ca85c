import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { notASpreadsheet } from './sheet.ts'

const SAMPLE = 2000

/** UTF-8 or UTF-16, marked or not, or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes).replace(/^\uFEFF+/, '')
  const start = text.slice(0, SAMPLE)
  const controls = start.replace(/[\P{Cc}\s]/gu, '').length
  if (start.startsWith('%PDF') || controls > 8 + start.length / 50) throw notASpreadsheet()
  return text
}

function decode(bytes: Buffer): string {
  const wide = wideEncodingOf(bytes)
  if (wide) return iconv.decode(bytes, wide)
  if (isUtf8(bytes)) return bytes.toString()
  // A line at a time, because a file that was edited on two computers may hold both.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const raw = Buffer.from(line, 'latin1')
    return isUtf8(raw) ? raw.toString() : iconv.decode(raw, 'windows-1252')
  })
}

function wideEncodingOf(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = bytes.toString('hex', 0, 2)
  if (mark === 'fffe') return 'utf-16le'
  if (mark === 'feff') return 'utf-16be'
  const start = bytes.subarray(0, SAMPLE)
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length
  if (zerosAt(1) > start.length / 4) return 'utf-16le'
  return zerosAt(0) > start.length / 4 ? 'utf-16be' : undefined
}
