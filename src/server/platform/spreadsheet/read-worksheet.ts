import { MAX_SHEET_BYTES, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from '../../../domain/limits.ts'
import { DAY } from '../../../domain/time/zoned-time.ts'
import {
  type Cell,
  damaged,
  isFilled,
  type Pace,
  type Row,
  SPARE_ROWS,
  tooLargeUnzipped,
  tooManyColumns,
  tooManyRows,
} from './sheet.ts'
import { type Attributes, walkXml, type XmlVisitor } from './walk-xml.ts'

export interface Workbook {
  strings: string[]
  formats: { isDate: boolean; digits: number }[]
  /** So far. Gaps, merges and shared strings let a small file stand for far more than a CSV could hold. */
  cellCount: number
  textLength: number
}

const DAY_ZERO = Date.UTC(1899, 11, 30)

/** Gathers the pieces of a rich text, without its pronunciation guides. */
export function textRuns(): Required<XmlVisitor> & { take: () => string } {
  let gathered = ''
  let isGuide = false
  return {
    open: (tag) => (isGuide ||= tag === 'rPh'),
    close(tag, text) {
      if (tag === 'rPh') isGuide = false
      if (tag === 't' && !isGuide) gathered += text
    },
    take() {
      const text = gathered.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      )
      gathered = ''
      return text
    },
  }
}

export async function readWorksheet(
  part: Buffer | undefined,
  workbook: Workbook,
  pace: Pace,
): Promise<Row[]> {
  const rows = new Map<number, Row>()
  const runs = textRuns()
  let row: Row = { number: 0, cells: [] }
  let column = -1
  let cell: Attributes = {}
  let stored = ''
  let hasFormula = false

  function put({ cells }: Row, index: number, value: Cell | undefined): void {
    if (!isFilled(value)) return
    if (index >= MAX_SHEET_COLUMNS) throw tooManyColumns()
    workbook.textLength += String(value).length
    spend(index + 1 - cells.length)
    cells[index] = value
  }

  function spend(cells: number): void {
    workbook.cellCount += Math.max(1, cells)
    if (Math.max(workbook.cellCount, workbook.textLength) > MAX_SHEET_BYTES) throw tooLargeUnzipped()
  }

  /** A cell that is merged downwards speaks for each of its rows. */
  function fillDown(range: string): void {
    const [top = 0, bottom = 0] = range.match(/\d+/g)?.map(Number) ?? []
    const index = columnOf(range)
    spend(bottom - top)
    for (let number = top + 1; number <= bottom; number += 1) {
      const below = rows.get(number)
      if (below) put(below, index, rows.get(top)?.cells[index])
    }
  }

  function open(tag: string, attributes: Attributes): void {
    runs.open(tag, attributes)
    if (tag === 'mergeCell') fillDown(attributes.ref ?? '')
    if (tag === 'row') [row, column] = [{ number: Number(attributes.r ?? row.number + 1), cells: [] }, -1]
    if (tag !== 'c') return
    column = attributes.r ? columnOf(attributes.r) : column + 1
    ;[cell, stored, hasFormula] = [attributes, '', false]
  }

  function close(tag: string, text: string): void {
    runs.close(tag, text)
    if (tag === 'v') stored = text
    if (tag === 'f') hasFormula = true
    if (tag === 'c') put(row, column, runs.take() || valueOf(cell, stored, hasFormula, workbook))
    if (tag !== 'row' || row.cells.length === 0) return
    if (!Number.isSafeInteger(row.number) || rows.has(row.number)) throw damaged()
    if (rows.set(row.number, row).size > MAX_SHEET_ROWS + SPARE_ROWS) throw tooManyRows()
  }

  await walkXml(part, { open, close }, pace)
  return [...rows.values()]
}

function valueOf(
  { t: kind = 'n', s: style }: Attributes,
  stored: string,
  hasFormula: boolean,
  workbook: Workbook,
): Cell {
  // A formula that was never calculated is not an empty cell.
  if (stored === '') return hasFormula && kind !== 'str' ? '#FORMULA!' : ''
  if (kind === 's') return workbook.strings[Number(stored)] ?? '#REF!'
  if (kind === 'b') return stored === '1' ? 'TRUE' : 'FALSE'
  const number = Number(Number(stored).toPrecision(15))
  if (kind !== 'n' || !Number.isFinite(number)) return stored
  const format = workbook.formats[Number(style ?? 0)]
  if (format?.isDate) return new Date(DAY_ZERO + number * DAY).toJSON()?.slice(0, 10) ?? '#NUM!'
  return format?.digits && Number.isInteger(number) && number >= 0
    ? String(number).padStart(format.digits, '0')
    : number
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0]
  if (!letters) throw damaged()
  return letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}
