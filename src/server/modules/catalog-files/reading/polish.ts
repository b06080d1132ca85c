import type { FileField } from '../../../../contract/console/catalog-files.ts'
import { SPECIALS } from '../../../../domain/catalog/catalog.ts'
import { type DraftProduct, type DraftVariant, overlaid } from '../draft.ts'
import type { Layout } from './layout.ts'

const USUAL_VARIANT = 'Regular'

const BLANKS: [FileField, DraftProduct['details']][] = [
  ['description', { description: '' }],
  ['group', { groupPath: [] }],
  ['brand', { brand: '' }],
  ['min_order', { minOrder: 0 }],
  ['max_order', { maxOrder: 0 }],
  ['specials', Object.fromEntries(SPECIALS.map((special) => [special, false]))],
]

/** What can be decided only once all of a product's rows are in. */
export function polish(product: DraftProduct, layout: Layout): void {
  if (layout.isOwn) return clearBlanks(product, layout)
  const { variants } = product
  const isWithdrawn = (variant: DraftVariant): boolean => {
    const said = variant.offers.filter(({ offered }) => offered !== undefined)
    return said.length > 0 && said.every(({ offered }) => !offered)
  }
  // What is on sale nowhere is kept out of shoppers' reach, but keeps its price.
  const withdrawn = variants.filter(isWithdrawn)
  const isAll = withdrawn.length === variants.length
  if (isAll) product.details.published = false
  for (const offer of withdrawn.flatMap(({ offers }) => offers)) {
    offer.offered = undefined
    if (!isAll) offer.soldOut = true
  }
  for (const variant of variants) {
    if (variants.length > 1) variant.name ||= USUAL_VARIANT
    else if (/^(default( title)?|regular|reguler)$/i.test(variant.name))
      [variant.alias, variant.name] = [variant.name, '']
  }
}

function clearBlanks(product: DraftProduct, layout: Layout): void {
  for (const [field, blank] of BLANKS)
    if (layout.one(field)) product.details = overlaid(blank, product.details)
  for (const variant of product.variants) {
    if (layout.one('sku')) variant.sku ??= ''
    if (layout.one('weight')) variant.weightGrams ??= 0
    if (layout.one('default_variant')) variant.isDefault ??= false
    if (product.variants.length > 1) variant.name ||= USUAL_VARIANT
  }
}
