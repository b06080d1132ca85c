import { MAX_SHEET_CELLS, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from '../../../domain/limits.ts'
import { SPARE_ROWS, tooManyCells, tooManyColumns, tooManyRows } from './sheet.ts'

/** Counts rows, columns and cells without making a cell, since parsing up to a limit takes many seconds and hundreds of MB. */
export function checkCsvSize(text: string, delimiter: string): void {
  let rows = 0
  let columns = 1
  let cells = 0
  let isFilled = false
  let isQuoted = false
  // At a cell's start, and straight after a closing mark, where a second one stands for itself.
  let mayQuote = true
  for (let index = 0; index < text.length; index += 1) {
    const character = text.charAt(index)
    if (character === '"' && mayQuote) {
      isQuoted = !isQuoted
      if (isQuoted && text.charAt(index + 1) !== '"' && ++cells > MAX_SHEET_CELLS) throw tooManyCells()
    } else if (isQuoted) {
      isFilled ||= character > ' '
    } else if (character === delimiter) {
      if (++columns > MAX_SHEET_COLUMNS) throw tooManyColumns()
      mayQuote = true
    } else if (character === '\n' || character === '\r') {
      if (isFilled && ++rows > MAX_SHEET_ROWS + SPARE_ROWS) throw tooManyRows()
      columns = 1
      isFilled = false
      mayQuote = true
    } else if (character > ' ') {
      if (mayQuote && ++cells > MAX_SHEET_CELLS) throw tooManyCells()
      isFilled = true
      mayQuote = false
    }
  }
}
