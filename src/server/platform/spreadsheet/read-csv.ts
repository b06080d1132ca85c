import { finished } from 'node:stream/promises'
import { CsvError, type Options, parse } from 'csv-parse'
import { parse as parseAtOnce } from 'csv-parse/sync'
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from '../../../domain/limits.ts'
import type { ApiError } from '../http/api-error.ts'
import { checkCsvSize } from './check-csv-size.ts'
import { decodeText } from './decode-text.ts'
import {
  badFile,
  isFilled,
  notASpreadsheet,
  type Pace,
  type Row,
  SPARE_ROWS,
  tooManyColumns,
  tooManyRows,
} from './sheet.ts'

const SEPARATORS = [',', ';', '\t', '|']
const SAMPLE_LENGTH = 100_000
const CHUNK_BYTES = 64 * 1024
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  skip_empty_lines: true,
  trim: true,
}

/** How much a row looks like the headings that the caller hopes for. */
export type HeadingScore = (cells: Row['cells']) => number

export async function readCsv(bytes: Buffer, score: HeadingScore, pace: Pace): Promise<Row[]> {
  const whole = withoutEmptyEnd(decodeText(bytes))
  if (isBinary(whole.slice(0, 2000))) throw notASpreadsheet()
  const declared = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n|\n|\r)/i.exec(whole)
  const text = whole.slice(declared?.[0].length ?? 0)
  const delimiter = declared?.[1] ?? separatorOf(text.slice(0, SAMPLE_LENGTH), score)
  checkCsvSize(text, delimiter)
  const utf8 = Buffer.from(text)

  const strictly = await readRows(utf8, { delimiter }, pace)
  if (!strictly.stoppedAt) return strictly.rows
  // Hand-written files have inch marks. But a quotation mark left open swallows the rows after it.
  const { rows, stoppedAt } = await readRows(utf8, { delimiter, relax_quotes: true }, pace)
  const runaway = rows.find((row) => row.cells.some((cell) => /^"[^"\r\n]*[\r\n]/.test(String(cell))))
  const faulty = runaway?.number ?? stoppedAt
  if (faulty) throw openQuote(faulty)
  return rows
}

async function readRows(
  utf8: Buffer,
  options: Options,
  pace: Pace,
): Promise<{ rows: Row[]; stoppedAt?: number }> {
  const rows: Row[] = []
  const parser = parse({ ...LENIENT, ...options })
  const linesRead = (): number => parser.info.records + parser.info.empty_lines
  parser.options.on_record = (cells: string[]) => {
    if (cells.length > MAX_SHEET_COLUMNS) throw tooManyColumns()
    if (cells.some(isFilled)) rows.push({ number: linesRead(), cells })
    const isTooLong = rows.length > MAX_SHEET_ROWS + SPARE_ROWS || parser.info.records > 3 * MAX_SHEET_ROWS
    if (isTooLong) throw tooManyRows()
    return null
  }
  const failure = finished(parser.resume()).catch((error: unknown) => error)
  for (let start = 0; start < utf8.length && !parser.errored; start += CHUNK_BYTES) {
    parser.write(utf8.subarray(start, start + CHUNK_BYTES))
    await pace(start / utf8.length)
  }
  parser.end()
  const error = await failure
  if (error instanceof CsvError) return { rows, stoppedAt: linesRead() + 1 }
  if (error) throw error
  return { rows }
}

/** The one that brings out the headings, or failing that the one that splits the most rows. */
function separatorOf(sample: string, score: HeadingScore): string {
  const merits = SEPARATORS.map((delimiter) => {
    const rows = parseAtOnce(sample, {
      ...LENIENT,
      delimiter,
      relax_quotes: true,
      skip_records_with_error: true,
      to: SPARE_ROWS,
    })
    const split = rows.filter((cells) => cells.length > 1)
    return Math.max(0, ...split.map(score)) * (SPARE_ROWS + 1) + split.length
  })
  return SEPARATORS[merits.lastIndexOf(Math.max(...merits))] ?? ','
}

function isBinary(start: string): boolean {
  const controls = start.replace(/[\P{Cc}\s]/gu, '').length
  return start.startsWith('%PDF') || controls > 8 + start.length / 50
}

/** Excel may leave a million rows of bare separators below the data. */
function withoutEmptyEnd(text: string): string {
  let end = text.length
  while (end > 0 && ',;|\t \r\n\x1a'.includes(text.charAt(end - 1))) end -= 1
  const restOfLine = text.slice(end).search(/[\r\n]/)
  return restOfLine < 0 ? text : text.slice(0, end + restOfLine)
}

function openQuote(row: number): ApiError {
  return badFile(
    `Row ${row}: a quotation mark (") is not closed properly, so the cells cannot be told apart.`,
    `Baris ${row}: ada tanda kutip (") yang tidak ditutup dengan benar, sehingga isi sel tidak bisa dipisahkan.`,
  )
}
