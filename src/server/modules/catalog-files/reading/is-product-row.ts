import type { FileField } from '../../../../contract/console/catalog-files.ts'
import { isFilled, type Row } from '../../../platform/spreadsheet/sheet.ts'
import { CAUSES } from '../causes.ts'
import { textOf } from './cell-text.ts'
import type { Cells } from './cells.ts'
import { headingOf } from './table.ts'

export const TOTAL =
  /^((grand |sub ?)?total|jumlah)( (semua|keseluruhan|produk|barang|stok|items?|products?))? ?:?$/i

/** A row that fills only these says nothing of a product. */
const BESIDE_THE_POINT: FileField[] = ['ignore', 'outlet', 'group']

/** Tells products from totals, footers and repeated headings, and reports whatever it passes over. */
export function isProductRow(row: Row, cells: Cells): boolean {
  const { columns } = cells.layout
  const nameColumn = cells.layout.one('name')
  const name = nameColumn ? textOf(row.cells[nameColumn.index]) : ''
  const filled = row.cells.filter(isFilled)
  const first = textOf(filled[0])
  const isAlone = filled.length === 1
  const saysNothing = columns.every(
    ({ field, index }) => BESIDE_THE_POINT.includes(field) || !isFilled(row.cells[index]),
  )
  const idColumn = cells.layout.one('product_id')
  const hasId = idColumn && isFilled(row.cells[idColumn.index])
  const isTotal =
    !hasId && (TOTAL.test(name) || (name === '' && filled.some((cell) => TOTAL.test(textOf(cell)))))
  const repeatsHeadings =
    name === nameColumn?.heading &&
    filled.every((cell) => columns.some(({ heading }) => heading === headingOf(cell)))

  if (row.cells.slice(columns.length).some(isFilled) && !isTotal) cells.report(CAUSES.extraCells, row)
  else if (isTotal || repeatsHeadings || saysNothing || (isAlone && !/[\p{L}\p{N}]/u.test(name)))
    cells.report(CAUSES.notAProduct(first), row)
  else if (isAlone) cells.report(CAUSES.onlyAName(name), row, nameColumn)
  else return true
  return false
}
