import type { FileField, WireChange } from '../../../../contract/console/catalog-files.ts'
import { SPECIALS } from '../../../../domain/catalog/catalog.ts'
import type { Pace } from '../../../platform/spreadsheet/sheet.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { CAUSES } from '../causes.ts'
import type { DraftProduct } from '../draft.ts'
import { pathText } from '../group-path.ts'
import { eachPaced } from '../progress.ts'
import { keptText, tidyLine, tidyText } from '../cell-text.ts'
import type { StoredProduct } from '../stored-catalog.ts'
import type { Publishing } from '../trace.ts'
import { onlyEdits, withoutDeleted } from './only-edits.ts'
import { pairProducts } from './pair-products.ts'
import { change, planVariants, type VariantPlan } from './plan-variants.ts'
import type { PlannedProduct, PlanTerms } from './plan.ts'

type Fields = PlannedProduct['fields']

const FRESH: Omit<Fields, 'position'> = {
  name: '',
  description: '',
  groupPath: [],
  brand: '',
  published: true,
  awaitsPrice: false,
  awaitsImport: false,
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
  const pairs = pairProducts(withoutDeleted(drafts, stored, terms), stored, terms.findings)
  let position = stored.at(-1)?.position ?? -1
  const planned: PlannedProduct[] = []
  await eachPaced(drafts, pace, (whole) => {
    const before = pairs.get(whole)
    const draft = onlyEdits(whole, before, terms)
    if (!draft) return
    if (!draft.name && (!before || tidyLine(before.name))) terms.findings.add(CAUSES.noName, draft.row)
    const variants = planVariants(draft, before?.variants ?? [], terms)
    const fields = {
      ...fieldsAfter(draft, before ?? { ...FRESH, position: ++position }),
      ...publishing(draft, before, variants, terms),
    }
    const free = variants.find(({ isFree }) => isFree)
    if (free && !fields.published && terms.hasPrices)
      terms.findings.add(CAUSES.unpriced(draft.name), free.row)

    const edits = before
      ? SHOWN.map(([field, shown]) => change(field, '', shown(before), shown(fields))).filter(
          (each) => each.before !== each.after,
        )
      : []
    const changes = before ? [...edits, ...variants.flatMap((variant) => variant.changes)] : []
    const isEdited = edits.length > 0 || (before !== undefined && before.awaitsPrice !== fields.awaitsPrice)
    // A copy of every unchanged product would count against the memory that a large file may take.
    const after = before && !isEdited ? before : fields
    planned.push({ id: before?.id, isNew: !before, before, fields: after, isEdited, variants, changes })
  })
  return planned
}

/**
 * Only the owner may publish something free. What was held back for that alone goes on sale once it has a price, and
 * so does what was hidden by undoing an import, once a list of prices has it again.
 */
function publishing(
  { details }: DraftProduct,
  before: StoredProduct | undefined,
  variants: VariantPlan[],
  { isOwn, hasPrices }: PlanTerms,
): Publishing {
  const free = before?.variants.filter(({ offers }) => offers.some(({ price }) => price === 0)) ?? []
  const wasWaiting = Boolean(before?.awaitsPrice) && free.length > 0
  const isBack = Boolean(before?.awaitsImport) && hasPrices && !isOwn
  const isWanted = details.published ?? (!before || before.published || wasWaiting || isBack)
  const isLeftFree = wasWaiting && free.some(({ id }) => !variants.some((variant) => variant.id === id))
  const isHeldBack = before?.published
    ? variants.some(({ becomesFree }) => becomesFree)
    : isLeftFree || variants.some(({ isFree }) => isFree)
  return {
    published: isWanted && !isHeldBack,
    awaitsPrice: isWanted && isHeldBack,
    awaitsImport: Boolean(before?.awaitsImport) && !isWanted,
  }
}

/** Text that differs only as a spreadsheet would tidy it is kept as it is stored. */
function fieldsAfter({ name, details }: DraftProduct, before: Fields): Omit<Fields, keyof Publishing> {
  const { description = before.description, groupPath = before.groupPath, brand = before.brand } = details
  const isSame = (cell: string, stored: string): boolean => fold(keptText(cell, stored)) === fold(stored)
  return {
    name: keptText(name, before.name),
    description: description === tidyText(before.description) ? before.description : description,
    groupPath: isSame(pathText(groupPath), pathText(before.groupPath)) ? before.groupPath : groupPath,
    brand: isSame(brand, before.brand) ? before.brand : brand,
    specials: SPECIALS.filter((special) => details[special] ?? before.specials.includes(special)),
    minOrder: details.minOrder ?? before.minOrder,
    maxOrder: details.maxOrder ?? before.maxOrder,
    taxable: details.taxable ?? before.taxable,
    serviceCharged: details.serviceCharged ?? before.serviceCharged,
    position: before.position,
  }
}
