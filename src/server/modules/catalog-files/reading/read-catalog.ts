import type { ImportChoices } from '../../../../contract/console/catalog-files.ts'
import { MAX_VARIANTS } from '../../../../domain/catalog/catalog-limits.ts'
import { readSheets } from '../../../platform/spreadsheet/read-sheets.ts'
import { CAUSES } from '../causes.ts'
import type { DraftProduct } from '../draft.ts'
import { Findings } from '../findings.ts'
import { eachPaced, type OnProgress, paceOf } from '../progress.ts'
import { cut, textOf, tidyLine } from './cell-text.ts'
import { Cells } from './cells.ts'
import type { Column } from './columns.ts'
import { entryIn } from './entries.ts'
import { Gathering } from './gathering.ts'
import { isProductRow } from './is-product-row.ts'
import { Layout } from './layout.ts'
import { polish } from './polish.ts'
import { Quantities } from './quantities.ts'
import { Sections } from './sections.ts'
import { chooseTable, headingScore } from './table.ts'

const SAMPLE_LENGTH = 60

export interface ReadingTerms {
  currency: string
  choices: ImportChoices
  /** Lets "Harga Kemang" be known for an outlet's price. */
  outletNames: string[]
  now: number
  onProgress: OnProgress
}

export interface CatalogFile {
  sheet: string
  sheets: string[]
  columns: (Column & { sample: string })[]
  isOwn: boolean
  hasPrices: boolean
  hadDoubt: boolean
  products: DraftProduct[]
  findings: Findings
}

/** Needs no store. It throws for a file that is not a spreadsheet or is past the limits, and reports all else. */
export async function readCatalog(bytes: Buffer, terms: ReadingTerms): Promise<CatalogFile> {
  const { choices, onProgress } = terms
  const findings = new Findings()
  const sheets = await readSheets(bytes, headingScore, paceOf('reading', onProgress))
  const table = chooseTable(sheets, choices, findings)
  const layout = new Layout(table, terms.outletNames, choices, findings)
  const cells = new Cells(layout, findings)
  const quantities = new Quantities(cells, terms.currency, choices.decimal_mark)
  const readers = { cells, quantities, today: new Date(terms.now).toISOString().slice(0, 10) }

  const sections = new Sections(cells)
  const gathering = new Gathering(cells)
  await eachPaced(findings.counts.error > 0 ? [] : table.rows, paceOf('checking', onProgress), (row) => {
    if (!sections.hold(row) && isProductRow(row, cells))
      gathering.add(row, sections.place(entryIn(row, readers)))
  })
  sections.skipHeld()
  const products = gathering.finish().filter((product) => {
    const { name, row, variants } = product
    if (variants.length > MAX_VARIANTS) return findings.add(CAUSES.tooManyVariants(name, MAX_VARIANTS), row)
    if (variants.length === 0) return findings.add(CAUSES.noVariations(name), row)
    polish(product, layout)
    return true
  })
  if (products.length === 0 && findings.counts.error === 0) findings.add(CAUSES.noProducts)

  const top = table.rows.slice(0, 20)
  const sampleOf = ({ index }: Column): string =>
    cut(tidyLine(top.map((row) => textOf(row.cells[index])).find(Boolean) ?? ''), SAMPLE_LENGTH)
  return {
    sheet: table.sheet,
    sheets: sheets.map(({ name }) => name),
    columns: layout.columns.map((column) => ({ ...column, sample: sampleOf(column) })),
    isOwn: layout.isOwn,
    hasPrices: layout.has('price') || layout.has('sale_price'),
    hadDoubt: quantities.hadDoubt,
    products,
    findings,
  }
}
