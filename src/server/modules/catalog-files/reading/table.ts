import type { ImportChoices } from '../../../../contract/console/catalog-files.ts'
import { MAX_SHEET_ROWS } from '../../../../domain/limits.ts'
import {
  type Cell,
  isFilled,
  type Row,
  type Sheet,
  SPARE_ROWS,
  tooManyRows,
} from '../../../platform/spreadsheet/sheet.ts'
import { writtenNumber } from '../../../platform/spreadsheet/written-number.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { CAUSES } from '../causes.ts'
import type { Findings } from '../findings.ts'
import { cut, textOf, tidyLine } from './cell-text.ts'
import { meaningOf } from './headings.ts'

const MAX_HEADING_LENGTH = 200
const MAX_CELLS_SCORED = 200
const MAX_SHEETS = 50

/** The part of a sheet that lists products. */
export interface Table {
  sheet: string
  headings: string[]
  rows: Row[]
  score: number
}

export function headingOf(cell: Cell | undefined): string {
  const start = textOf(cell).slice(0, 2 * MAX_HEADING_LENGTH)
  return cut(tidyLine(start.normalize('NFKC')), MAX_HEADING_LENGTH)
}

/** How many different fields a row names. */
export function headingScore(cells: Row['cells']): number {
  const headings = cells.filter(isFilled).slice(0, MAX_CELLS_SCORED).map(headingOf)
  const fields = new Set(headings.map((heading) => meaningOf(heading.replace(/\[.*/, ''))?.field))
  fields.delete(undefined)
  return fields.size
}

export function chooseTable(sheets: Sheet[], choices: ImportChoices, findings: Findings): Table {
  const { sheet: wanted } = choices
  const chosen = wanted === undefined ? undefined : sheets.find(({ name }) => fold(name) === fold(wanted))
  if (wanted !== undefined && !chosen) findings.add(CAUSES.noSuchSheet(wanted))
  if (!chosen && sheets.length > MAX_SHEETS) findings.add(CAUSES.tooManySheets(MAX_SHEETS))
  const tables = (chosen ? [chosen] : sheets.slice(0, MAX_SHEETS))
    .map(tableIn)
    .filter(({ headings }) => headings.length > 0)
  const [best, ...others] = tables.toSorted(
    (a, b) => Math.sign(b.rows.length) - Math.sign(a.rows.length) || b.score - a.score,
  )
  if (!best) return { sheet: '', headings: [], rows: [], score: 0 }
  if (best.rows.length > MAX_SHEET_ROWS) throw tooManyRows()
  const unread = others.filter(({ score, rows }) => score >= 2 && rows.length > 0).map(({ sheet }) => sheet)
  if (unread.length > 0) findings.add(CAUSES.otherSheets(best.sheet, unread))
  return best
}

function tableIn({ name, rows }: Sheet): Table {
  const top = rows.slice(0, SPARE_ROWS).map(({ cells }) => cells)
  const widths = top.map((cells) => cells.filter(isFilled).length)
  const widest = Math.max(0, ...widths)
  const hasNumber = (cells: Row['cells']): boolean =>
    cells.some((cell) => writtenNumber(textOf(cell)) !== undefined)
  // One familiar word may be a title, a detail of the export or a product's name.
  const scores = top.map((cells, index) => {
    const score = headingScore(cells)
    return score > 1 || (widths[index] === widest && !hasNumber(cells)) ? score : 0
  })
  const score = Math.max(0, ...scores)
  const index = score > 0 ? scores.indexOf(score) : widths.findIndex((width) => width >= Math.min(2, widest))
  const cells = top[index] ?? []
  const isHeadless = score === 0 && hasNumber(cells)
  const body = rows.slice(isHeadless ? index : index + 1)
  const above = rows[index - 1]
  if (above && !isHeadless && titlesEachPart(rows, index)) body.unshift(above)
  // A workbook's cells cannot slip sideways, so there a column without a heading is harmless.
  const length =
    isHeadless || name
      ? body.reduce((most, row) => Math.max(most, row.cells.length), cells.length)
      : cells.length
  const headings = Array.from(
    { length },
    (_, column) => (!isHeadless && headingOf(cells[column])) || `#${column + 1}`,
  )
  return { sheet: name, headings, rows: body, score }
}

/** Some sheets repeat their headings under each category's title, so the first title stands above the table. */
function titlesEachPart(rows: Row[], headingsAt: number): boolean {
  const isTitled = ({ number }: Row, index: number): boolean =>
    rows[index - 1]?.number === number - 1 && rows[index - 1]?.cells.filter(isFilled).length === 1
  const wording = ({ cells }: Row): string => cells.filter(isFilled).join('\n')
  const headings = rows[headingsAt]
  if (!headings || !isTitled(headings, headingsAt)) return false
  const expected = wording(headings)
  return rows.some((row, index) => index > headingsAt && isTitled(row, index) && wording(row) === expected)
}
