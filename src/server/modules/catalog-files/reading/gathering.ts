import type { Row } from '../../../platform/spreadsheet/sheet.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { CAUSES } from '../causes.ts'
import { type DraftProduct, type DraftVariant, overlaid } from '../draft.ts'
import type { Cells } from './cells.ts'
import type { Entry } from './entries.ts'

interface Gathered {
  product: DraftProduct
  /** Before it is cut to fit. */
  fullName: string
  /** What its variations weigh, unless they say otherwise. */
  weightGrams?: number
}

/** Sorts rows into products: by an id or handle, by WooCommerce's parents, or else by name and group. */
export class Gathering {
  readonly products: DraftProduct[] = []
  readonly #cells: Cells
  readonly #byKey = new Map<string, Gathered>()
  readonly #variants = new Map<string, DraftVariant>()
  readonly #orphans: [Row, Entry][] = []
  #latest: Gathered | undefined

  constructor(cells: Cells) {
    this.#cells = cells
  }

  add(row: Row, entry: Entry): void {
    const kindColumn = this.#cells.layout.one('row_kind')
    const kind = this.#cells.line(row, kindColumn)?.toLowerCase() ?? ''
    if (!kindColumn) this.#addListed(row, entry)
    else if (kind.startsWith('variation')) this.#orphans.push([row, entry])
    else if (/^(simple|variable|$)/.test(kind)) this.#addParent(row, entry, kind.startsWith('variable'))
    else this.#cells.report(CAUSES.unsupportedKind(entry.name ?? '', kind), row, kindColumn)
  }

  /** Variations come last, as they may stand anywhere in the file. */
  finish(): DraftProduct[] {
    const column = this.#cells.layout.one('parent')
    for (const [row, { name = '', variant, details }] of this.#orphans) {
      const parent = this.#cells.line(row, column) ?? ''
      const { product, weightGrams } = this.#byKey.get(fold(parent)) ?? {}
      if (!product) this.#cells.report(CAUSES.noParent(parent), row, column)
      else {
        variant.name ||= this.#cells.fitted(name.replace(`${product.name} - `, ''), row, undefined)
        variant.weightGrams ??= weightGrams
        if (details.published === false) for (const offer of variant.offers) offer.soldOut = true
        this.#addVariant(row, product, variant)
      }
    }
    return this.products
  }

  #addParent(row: Row, entry: Entry, hasVariations: boolean): void {
    const gathered = this.#start(row, entry)
    if (!gathered) return
    const { variant } = entry
    // A simple product's attributes describe it, and are not choices.
    if (!hasVariations) return this.#addVariant(row, gathered.product, { ...variant, name: '' })
    if (variant.offers.some(({ stock }) => typeof stock === 'number'))
      this.#cells.report(CAUSES.sharedStock, row, this.#cells.layout.one('stock'))
    gathered.weightGrams = variant.weightGrams
    const id = this.#cells.line(row, this.#cells.layout.one('row_id'))
    for (const key of [variant.sku, id && `id:${id}`, id]) if (key) this.#byKey.set(fold(key), gathered)
  }

  #addListed(row: Row, entry: Entry): void {
    const { layout } = this.#cells
    const { name, variant, details } = entry
    const reference = this.#cells.text(row, layout.one('product_id'))?.toLowerCase()
    const handle = reference ?? this.#cells.line(row, layout.one('handle'))
    const isPriced = variant.offers.some(({ price }) => price !== undefined)
    // Shopify gives each further picture a row of its own.
    if (handle && !reference && !name && !variant.name && !variant.sku && !isPriced) return

    const byName = `name ${fold(name ?? '')}`
    const group = fold(details.groupPath?.join('\0') ?? '')
    // Plain products that share a name are told apart by their codes.
    const code = variant.name ? '' : (variant.sku ?? '')
    const key = handle ? `handle ${fold(handle)}` : group || code ? `${byName}\n${group}\n${code}` : byName
    const continuesAbove = !handle && !name && variant.name !== ''
    const known = continuesAbove ? this.#latest : this.#byKey.get(key)
    const gathered = known ?? this.#start(row, entry, reference)
    if (!gathered) return
    const { product, fullName } = gathered
    if (name && known && fold(name) !== fold(fullName))
      return this.#cells.report(CAUSES.twoNames(product.row, fullName), row, layout.one('name'))
    if (known) product.details = overlaid(details, product.details)
    this.#latest = gathered
    if (!continuesAbove) this.#byKey.set(key, gathered)
    if (name) this.#byKey.set(byName, gathered)
    if (name && group && variant.name) this.#byKey.set(`${byName}\n${group}\n`, gathered)
    this.#addVariant(row, product, variant)
  }

  #start(row: Row, { name = '', details }: Entry, reference?: string): Gathered | undefined {
    const column = this.#cells.layout.one('name')
    // An earlier release stored names of which nothing can be seen, and exports them.
    if (!name && !reference) return this.#cells.report(CAUSES.noName, row, column)
    const product = {
      row: row.number,
      reference,
      name: this.#cells.fitted(name, row, column),
      details,
      variants: [],
    }
    this.products.push(product)
    return { product, fullName: name }
  }

  #addVariant(row: Row, product: DraftProduct, variant: DraftVariant): void {
    const byName = `${product.row} ${fold(variant.name)}`
    const key = variant.reference ? `id ${variant.reference}` : byName
    const earlier = this.#variants.get(key)
    if (!earlier) {
      this.#variants.set(key, variant).set(byName, variant)
      product.variants.push(variant)
      return
    }
    // A file may give each outlet a row of its own.
    const isElsewhere = variant.offers.every(({ place }) =>
      earlier.offers.every((offer) => offer.place !== place),
    )
    const summary = ({ name, offers }: DraftVariant): string => JSON.stringify([fold(name), offers])
    if (isElsewhere && this.#cells.layout.one('outlet')) earlier.offers.push(...variant.offers)
    else
      this.#cells.report(
        (summary(earlier) === summary(variant) ? CAUSES.repeated : CAUSES.contradicts)(earlier.row),
        row,
      )
  }
}
