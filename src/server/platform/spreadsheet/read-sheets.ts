import { MAX_SHEET_BYTES } from '../../../domain/limits.ts'
import { type HeadingScore, readCsv } from './read-csv.ts'
import { readXlsx } from './read-xlsx.ts'
import { notASpreadsheet, type Pace, type Sheet, tooLarge } from './sheet.ts'

const ZIP = '504b0304'
/** Old workbooks, and those with a password. */
const COMPOUND_FILE = 'd0cf11e0'

/** The content decides the format, as a file's name is often wrong. */
export async function readSheets(bytes: Buffer, score: HeadingScore, pace: Pace): Promise<Sheet[]> {
  if (bytes.length > MAX_SHEET_BYTES) throw tooLarge()
  const signature = bytes.toString('hex', 0, 4)
  if (signature === COMPOUND_FILE) throw notASpreadsheet()
  if (signature !== ZIP) return [{ name: '', rows: await readCsv(bytes, score, pace) }]
  return readXlsx(bytes, pace)
}
