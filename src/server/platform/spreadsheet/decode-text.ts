import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** A byte-order mark decides. Without one, spreadsheet programs save UTF-8 or Windows-1252. */
export function decodeText(bytes: Buffer): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')
}
