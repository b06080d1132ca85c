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
  if (isUtf16(bytes)) return iconv.decode(bytes, 'utf-16')
  if (isUtf8(bytes)) return bytes.toString()
  // A line at a time, because a file that was edited on two computers may hold both.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const raw = Buffer.from(line, 'latin1')
    return isUtf8(raw) ? raw.toString() : iconv.decode(raw, 'windows-1252')
  })
}

function isUtf16(bytes: Buffer): boolean {
  const start = bytes.subarray(0, SAMPLE)
  const zeros = start.filter((byte) => byte === 0).length
  return /^(fffe|feff)/.test(start.toString('hex', 0, 2)) || zeros > start.length / 4
}
