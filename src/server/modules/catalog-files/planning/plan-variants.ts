import type { FileField, WireChange } from '../../../../contract/console/catalog-files.ts'
import { MAX_VARIANTS } from '../../../../domain/catalog/catalog-limits.ts'
import { hasLostDigits, isRetyped } from '../../../platform/spreadsheet/retyped.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { CAUSES } from '../causes.ts'
import type { DraftProduct, DraftVariant } from '../draft.ts'
import { keptText } from '../cell-text.ts'
import type { StoredVariant } from '../stored-catalog.ts'
import { namesOneThing } from './pair-products.ts'
import { pairUp } from './pair-up.ts'
import { type OfferPlan, planOffers } from './plan-offers.ts'
import type { PlannedVariant, PlanTerms } from './plan.ts'

export type VariantPlan = PlannedVariant & OfferPlan & { row: number }

type Named = Pick<DraftVariant, 'reference' | 'name' | 'alias' | 'sku'>

const WAYS = [
  ({ reference }: Named) => [reference],
  ({ name, alias }: Named) => [`=${fold(alias ?? name)}`],
  ({ sku = '' }: Named) => (namesOneThing(sku) ? [sku] : []),
]

/** Variants that the file leaves out are left as they are. */
export function planVariants(
  product: DraftProduct,
  stored: StoredVariant[],
  terms: PlanTerms,
): VariantPlan[] {
  const drafts = product.variants
  const pairs = pairUp<DraftVariant, StoredVariant, Named>(drafts, stored, WAYS)
  const [first] = drafts
  const [only, second] = stored
  // A plain product may gain variants, and a plain row may stand for a product's only variant.
  if (first && only && !second && pairs.size === 0 && (!only.name || !first.name)) pairs.set(first, only)
  if (first && second && !pairs.has(first) && !(first.alias ?? first.name))
    terms.findings.add(CAUSES.whichVariant(product.name), first.row)
  const total = stored.length + drafts.length - pairs.size
  if (total > MAX_VARIANTS)
    terms.findings.add(CAUSES.tooManyVariants(product.name, MAX_VARIANTS), product.row)

  const chosen = drafts.find(({ isDefault }) => isDefault)
  let position = Math.max(-1, ...stored.map((variant) => variant.position))
  const plans = drafts.map((draft): VariantPlan => {
    const before = pairs.get(draft)
    const offers = planOffers(draft, before, terms)
    const name =
      draft.name ||
      (terms.isOwn && total === 1 ? '' : (before?.name ?? (total > 1 ? (draft.alias ?? '') : '')))
    const fields = {
      name: keptText(name, before?.name ?? ''),
      sku: skuAfter(draft, before?.sku ?? '', terms),
      weightGrams: draft.weightGrams ?? before?.weightGrams ?? 0,
      isDefault: chosen ? draft === chosen : (draft.isDefault ?? before?.isDefault ?? false),
      position: before?.position ?? ++position,
    }
    const edits = before ? editsTo(before, fields) : []
    const changes = before ? [...edits, ...offers.changes] : [change('variant', '', null, name)]
    if (!before && offers.offers.length === 0) terms.findings.add(CAUSES.soldNowhere(product.name), draft.row)
    return {
      ...offers,
      id: before?.id,
      isNew: !before,
      row: draft.row,
      fields: before && edits.length === 0 ? before : fields,
      isEdited: edits.length > 0,
      changes,
    }
  })
  const paired = new Set(pairs.values())
  const deposed = chosen ? stored.filter((variant) => variant.isDefault && !paired.has(variant)) : []
  return [...plans, ...deposed.map((variant) => noLongerDefault(variant, product.row, terms))]
}

function skuAfter({ sku, row }: DraftVariant, stored: string, { findings }: PlanTerms): string {
  if (sku === undefined) return stored
  if (isRetyped(sku, stored)) findings.add(CAUSES.retypedCode(sku, stored), row)
  else if (sku !== stored && hasLostDigits(sku)) findings.add(CAUSES.lostDigits(sku), row)
  else return keptText(sku, stored)
  return stored
}

function noLongerDefault(variant: StoredVariant, row: number, terms: PlanTerms): VariantPlan {
  const { id, name, sku, weightGrams, position } = variant
  const fields = { name, sku, weightGrams, position, isDefault: false }
  const untouched = planOffers({ row, name, offers: [] }, variant, { ...terms, outlets: [] })
  return { ...untouched, id, isNew: false, row, fields, isEdited: true, changes: editsTo(variant, fields) }
}

function editsTo(before: StoredVariant, after: PlannedVariant['fields']): WireChange[] {
  return [
    change('variant', '', before.name, after.name),
    change('sku', after.name, before.sku, after.sku),
    change('weight', after.name, before.weightGrams, after.weightGrams),
    change('default_variant', after.name, before.isDefault, after.isDefault),
  ].filter((each) => each.before !== each.after)
}

export function change(
  field: FileField,
  variant: string,
  before: WireChange['before'],
  after: WireChange['after'],
): WireChange {
  return { field, variant, outlet: '', before, after }
}
