import type { FileField } from '../../../../contract/console/catalog-files.ts'
import { SPECIALS } from '../../../../domain/catalog/catalog.ts'
import { MAX_DESCRIPTION_LENGTH, MAX_SKU_LENGTH } from '../../../../domain/catalog/catalog-limits.ts'
import type { Row } from '../../../platform/spreadsheet/sheet.ts'
import { CAUSES } from '../causes.ts'
import type { DraftProduct, DraftVariant } from '../draft.ts'
import { pathIn } from '../group-path.ts'
import type { Cells } from './cells.ts'
import type { Column } from './columns.ts'
import { offersIn, type Readers } from './offers.ts'

const MAX_GROUP_DEPTH = 20

/** What one row says, before it is known which product it belongs to. */
export interface Entry {
  name: string | undefined
  details: DraftProduct['details']
  variant: DraftVariant
}

export function entryIn(row: Row, readers: Readers): Entry {
  const { cells, quantities } = readers
  const { layout } = cells
  const options = layout.all('variant').flatMap((column) => cells.line(row, column) ?? [])
  const sku = cells.line(row, layout.one('sku'))
  return {
    name: cells.line(row, layout.one('name')),
    details: detailsIn(row, readers),
    variant: {
      row: row.number,
      reference: cells.text(row, layout.one('variant_id'))?.toLowerCase(),
      stamp: cells.text(row, layout.one('stamp')),
      name: cells.fitted(options.join(' / '), row, layout.one('variant')),
      sku: sku && cells.fitted(sku, row, layout.one('sku'), MAX_SKU_LENGTH),
      weightGrams: quantities.grams(row, layout.one('weight')),
      isDefault: cells.flag(row, layout.one('default_variant')),
      offers: offersIn(row, readers),
    },
  }
}

function detailsIn(row: Row, { cells, quantities }: Readers): Entry['details'] {
  const { layout } = cells
  const flag = (field: FileField): boolean | undefined => cells.flag(row, layout.one(field))
  const shown = [
    ...layout.all('published').map((column) => cells.flag(row, column)),
    ...layout.all('hidden').map((column) => (cells.flag(row, column) ? false : undefined)),
  ]
  const brand = cells.line(row, layout.one('brand'))
  const isBranded =
    brand !== undefined && (layout.isOwn || !/^(unbranded|no brand|(tanpa|tidak ada) mere?k)$/i.test(brand))
  return {
    description: descriptionIn(row, cells),
    groupPath: groupIn(row, cells),
    brand: isBranded ? cells.fitted(brand, row, layout.one('brand')) : undefined,
    published: shown.includes(false) ? false : shown.find(Boolean),
    minOrder: quantities.limit(row, layout.one('min_order')),
    maxOrder: quantities.limit(row, layout.one('max_order')),
    taxable: flag('taxable'),
    serviceCharged: flag('service_charged'),
    featured: flag('featured'),
    preorder: flag('preorder'),
    ...specialsIn(row, cells),
  }
}

function descriptionIn(row: Row, cells: Cells): string | undefined {
  for (const column of cells.layout.all('description')) {
    const text = cells.prose(row, column)
    if (text) return cells.fitted(text, row, column, MAX_DESCRIPTION_LENGTH)
  }
  return undefined
}

function groupIn(row: Row, cells: Cells): string[] | undefined {
  for (const column of cells.layout.all('group')) {
    const text = cells.line(row, column) ?? ''
    // A product has one group here, so of a list it takes the first.
    const first = /^categories$/i.test(column.heading) ? (text.split(/(?<!\\),/)[0] ?? '') : text
    const path = groupPathOf(first, row, column, cells)
    if (path) return path
  }
  return undefined
}

/** The group that a cell's text names, with the row's subgroup under it. */
export function groupPathOf(text: string, row: Row, column: Column, cells: Cells): string[] | undefined {
  if (text === '' || (!cells.layout.isOwn && /^uncategori[sz]ed$/i.test(text))) return undefined
  const path = [...pathIn(text), ...pathIn(cells.line(row, cells.layout.one('subgroup')) ?? '')]
  if (path.length > MAX_GROUP_DEPTH) cells.report(CAUSES.tooDeep(MAX_GROUP_DEPTH), row, column)
  return path.slice(0, MAX_GROUP_DEPTH).map((name) => cells.fitted(name, row, column))
}

function specialsIn(row: Row, cells: Cells): Entry['details'] {
  const column = cells.layout.one('specials')
  const named = cells
    .text(row, column)
    ?.toLowerCase()
    .match(/[^\s,;]+/g)
  if (!named) return {}
  const unknown = named.find((name) => !SPECIALS.some((special) => special === name))
  if (unknown) cells.report(CAUSES.notASpecial(unknown, SPECIALS), row, column)
  return Object.fromEntries(SPECIALS.map((special) => [special, named.includes(special)]))
}
