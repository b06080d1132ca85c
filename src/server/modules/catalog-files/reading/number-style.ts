import type { Row } from '../../../platform/spreadsheet/sheet.ts'
import {
  type Mark,
  otherMark,
  writtenNumber,
  type WrittenNumber,
} from '../../../platform/spreadsheet/written-number.ts'
import { textOf } from './cell-text.ts'

/** What a column's other cells tell about a number like `1.250`. */
export interface NumberStyle {
  /** Decimal marks that some cell shows beyond doubt. */
  marks: Set<Mark>
  /** Those among them that stood before exactly three decimals, as in `1250.000`. */
  threeDecimals: Set<Mark>
  /** Some number has no mark at all, so the column is not written to a fixed number of decimals. */
  hasBare: boolean
  largest: number
}

export function numberStyle(rows: Row[], index: number): NumberStyle {
  const style: NumberStyle = { marks: new Set(), threeDecimals: new Set(), hasBare: false, largest: 0 }
  for (const cell of new Set(rows.map(({ cells }) => cells[index]))) {
    const number = writtenNumber(textOf(cell))
    if (!number) continue
    if (!number.after) style.largest = Math.max(style.largest, number.value)
    const mark = typeof cell === 'string' ? number.decimalMark : undefined
    if (mark) style.marks.add(mark)
    if (mark && number.decimals === 3) style.threeDecimals.add(mark)
    style.hasBare ||= !number.doubt && number.decimals === 0
  }
  return style
}

export type Reading = 'decimal' | 'thousands' | undefined

export function readingByColumn(mark: Mark, { marks }: NumberStyle): Reading {
  if (marks.has(mark) === marks.has(otherMark(mark))) return undefined
  return marks.has(mark) ? 'decimal' : 'thousands'
}

export function valueAs(reading: NonNullable<Reading>, { value }: WrittenNumber): number {
  return reading === 'decimal' ? value : Math.round(value * 1000)
}
