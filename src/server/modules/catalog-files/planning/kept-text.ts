import { isRetyped } from '../../../platform/spreadsheet/retyped.ts'
import { tidyLine } from '../reading/cell-text.ts'

/** A line that differs only as a spreadsheet would tidy or retype it is kept as it is stored. */
export function keptText(cell: string, stored: string): string {
  return cell === tidyLine(stored) || isRetyped(cell, stored) ? stored : cell
}
