import type { FileField, ImportChoices } from '../../../../contract/console/catalog-files.ts'
import { groupBy } from '../../../platform/group-by.ts'
import type { Row } from '../../../platform/spreadsheet/sheet.ts'
import { CAUSES } from '../causes.ts'
import type { Findings } from '../findings.ts'
import { textOf } from './cell-text.ts'
import { type Column, correctColumns, recogniseColumns, settleRivals } from './columns.ts'
import { wordsIn } from './headings.ts'
import type { Table } from './table.ts'

const ROW_KIND = /^(simple|variable|variation|grouped|external)\b/i

/** What each of a table's columns means. */
export class Layout {
  readonly columns: Column[]
  readonly rows: Row[]
  /** One of our exports, where an empty cell means "none" and every text is meant as it stands. */
  readonly isOwn: boolean
  /** Those named in headings, after the empty one for the other columns. */
  readonly places: string[]
  readonly #byField: Map<string, Column[]>

  constructor({ headings, rows }: Table, outletNames: string[], choices: ImportChoices, findings: Findings) {
    this.rows = rows
    this.columns = recogniseColumns(headings, outletNames)
    // "Type" is a group in Shopify, and says what a row is in WooCommerce.
    const type = this.columns.find(({ heading }) => /^(type|tipe)$/i.test(heading))
    const isWoo = this.columns.some(
      ({ field, heading }) => field === 'parent' || /^regular price$/i.test(heading),
    )
    if (type && isWoo && rows.some(({ cells }) => ROW_KIND.test(textOf(cells[type.index]))))
      type.field = 'row_kind'
    correctColumns(this.columns, choices, findings)
    settleRivals(this.columns, findings)

    // By heading, so that the order of the columns makes no difference.
    const used = this.columns
      .filter(({ field }) => field !== 'ignore')
      .toSorted(
        (a, b) =>
          a.rank - b.rank || wordsIn(a.heading).localeCompare(wordsIn(b.heading), 'en', { numeric: true }),
      )
    this.#byField = groupBy(used, ({ field, place }) => field + place)
    this.places = [...new Set(['', ...used.map(({ place }) => place)])].toSorted()
    this.isOwn = this.has('product_id')

    if (rows.length > 0 && !this.has('name')) findings.add(CAUSES.noNameColumn)
    const pictures = this.columns.filter(({ heading }) => /image|gambar|foto|photo/i.test(heading))
    const hasAddress = ({ cells }: Row): boolean =>
      pictures.some(({ index }) => /^\s*http/.test(String(cells[index])))
    if (rows.some(hasAddress)) findings.add(CAUSES.picturesIgnored)
  }

  all(field: FileField, place = ''): Column[] {
    return this.#byField.get(field + place) ?? []
  }

  one(field: FileField, place = ''): Column | undefined {
    return this.#byField.get(field + place)?.[0]
  }

  has(field: FileField): boolean {
    return this.columns.some((column) => column.field === field)
  }
}
