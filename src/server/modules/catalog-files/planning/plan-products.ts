import type { FileField, WireChange } from '../../../../contract/console/catalog-files.ts'
import { SPECIALS } from '../../../../domain/catalog.ts'
import { groupBy } from '../../../group-by.ts'
import { fold } from '../../../search-text.ts'
import type { Pace } from '../../../spreadsheet/sheet.ts'
import { CAUSES } from '../causes.ts'
import type { DraftProduct } from '../draft.ts'
import { pathKey, pathText } from '../group-path.ts'
import { eachPaced } from '../progress.ts'
import { tidyLine, tidyText } from '../reading/cell-text.ts'
import type { StoredProduct } from '../stored-catalog.ts'
import { pairUp } from './pair-up.ts'
import type { PlannedProduct, PlanTerms } from './plan.ts'
import { change, planVariants } from './plan-variants.ts'

type Fields = PlannedProduct['fields']
type Either = DraftProduct | StoredProduct

const FRESH: Omit<Fields, 'position'> = {
  name: '',
  description: '',
  groupPath: [],
  brand: '',
  published: true,
  specials: [],
  minOrder: 0,
  maxOrder: 0,
  taxable: true,
  serviceCharged: true,
}

const SHOWN: [FileField, (fields: Fields) => WireChange['before']][] = [
  ['name', ({ name }) => name],
  ['published', ({ published }) => published],
  ['group', ({ groupPath }) => pathText(groupPath)],
  ['brand', ({ brand }) => brand],
  ['description', ({ description }) => description],
  ['specials', ({ specials }) => specials.toSorted().join(', ')],
  ['min_order', ({ minOrder }) => minOrder],
  ['max_order', ({ maxOrder }) => maxOrder],
  ['taxable', ({ taxable }) => taxable],
  ['service_charged', ({ serviceCharged }) => serviceCharged],
]

export async function planProducts(
  drafts: DraftProduct[],
  stored: StoredProduct[],
  terms: PlanTerms,
  pace: Pace,
): Promise<PlannedProduct[]> {
  const pairs = pairProducts(drafts, stored)
  let position = stored.at(-1)?.position ?? -1
  const planned: PlannedProduct[] = []
  await eachPaced(drafts, pace, (draft) => {
    const before = pairs.get(draft)
    const variants = planVariants(draft, before?.variants ?? [], terms)
    const fields = fieldsAfter(draft, before ?? { ...FRESH, position: ++position })
    // Only the merchant may publish something free, and that is never undone by a file that says the same.
    const free = variants.find(({ isFree }) => isFree)
    if (free)
      fields.published &&= Boolean(before?.published) && !variants.some(({ becomesFree }) => becomesFree)
    if (free && !fields.published && terms.hasPrices)
      terms.findings.add(CAUSES.unpriced(draft.name), free.row)

    const edits = before
      ? SHOWN.map(([field, shown]) => change(field, '', shown(before), shown(fields))).filter(
          (each) => each.before !== each.after,
        )
      : []
    const changes = before ? [...edits, ...variants.flatMap((variant) => variant.changes)] : []
    planned.push({ id: before?.id, isNew: !before, fields, isEdited: edits.length > 0, variants, changes })
  })
  return planned
}

/** By our own reference, then by name, and last by an SKU that nothing else has, which lets a product be renamed. */
function pairProducts(drafts: DraftProduct[], stored: StoredProduct[]): Map<DraftProduct, StoredProduct> {
  if (stored.length === 0) return new Map()
  const skusOf = ({ variants }: Either): string[] => variants.flatMap(({ sku }) => sku || [])
  const groupOf = (product: Either): string =>
    pathKey(('details' in product ? product.details : product).groupPath ?? [])
  const uses = [drafts, stored].map((side) => groupBy(side.flatMap(skusOf), (sku) => sku))
  return pairUp<DraftProduct, StoredProduct, Either>(drafts, stored, [
    ({ reference }) => [reference],
    (product) => skusOf(product).map((sku) => `${fold(product.name)}\n${groupOf(product)}\n${sku}`),
    (product) => skusOf(product).map((sku) => `${fold(product.name)}\n${sku}`),
    (product) => [`${fold(product.name)}\n${groupOf(product)}`],
    ({ name }) => [fold(name)],
    (product) => skusOf(product).filter((sku) => uses.every((side) => side.get(sku)?.length === 1)),
  ])
}

/** Text that differs only as a spreadsheet would tidy it is kept as it is stored. */
function fieldsAfter({ name, details }: DraftProduct, before: Fields): Fields {
  const { description = before.description, groupPath = before.groupPath, brand = before.brand } = details
  return {
    name: name === tidyLine(before.name) ? before.name : name,
    description: description === tidyText(before.description) ? before.description : description,
    groupPath: pathKey(groupPath) === pathKey(before.groupPath) ? before.groupPath : groupPath,
    brand: fold(brand) === fold(before.brand) ? before.brand : brand,
    published: details.published ?? before.published,
    specials: SPECIALS.filter((special) => details[special] ?? before.specials.includes(special)),
    minOrder: details.minOrder ?? before.minOrder,
    maxOrder: details.maxOrder ?? before.maxOrder,
    taxable: details.taxable ?? before.taxable,
    serviceCharged: details.serviceCharged ?? before.serviceCharged,
    position: before.position,
  }
}
