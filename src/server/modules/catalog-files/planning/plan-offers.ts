import type { FileField, WireChange } from '../../../../contract/console/catalog-files.ts'
import { toMajor } from '../../../../domain/money.ts'
import { CAUSES } from '../causes.ts'
import { type DraftOffer, type DraftVariant, overlaid } from '../draft.ts'
import type { StoredVariant } from '../stored-catalog.ts'
import { editedOffer, ownStampIn } from './only-edits.ts'
import { withOwnPrice } from './own-prices.ts'
import type { PlannedVariant, PlanTerms } from './plan.ts'

type Shown = WireChange['before']

export interface OfferPlan extends Pick<
  PlannedVariant,
  'offers' | 'withdrawnFrom' | 'counts' | 'listed' | 'keepsOwnPrice'
> {
  changes: WireChange[]
  /** The file gives it no price, or zero, at some outlet. */
  isFree: boolean
  becomesFree: boolean
}

export function planOffers(
  draft: DraftVariant,
  stored: StoredVariant | undefined,
  terms: PlanTerms,
): OfferPlan {
  const exempt = withOwnPrice(draft, stored, terms)
  if (exempt.length > 0) terms.findings.add(CAUSES.ownPriceKept(exempt.map(({ name }) => name)), draft.row)
  const plan: OfferPlan = {
    keepsOwnPrice: exempt.length > 0,
    offers: [],
    withdrawnFrom: [],
    counts: [],
    listed: undefined,
    changes: [],
    isFree: false,
    becomesFree: false,
  }
  const isUnsold = !stored?.offers.length
  const stamp = ownStampIn(draft, terms)
  const isExported = terms.isOurs(draft.reference)
  const isPriceless = !stamp && draft.offers.every(({ price }) => price === undefined)
  const major = (amount: number | undefined): Shown => (amount ? toMajor(amount, terms.currency) : null)

  for (const [index, { id: outletId, name: outlet, places }] of terms.outlets.entries()) {
    const differs = (field: FileField, before: Shown, after: Shown): boolean => {
      if (before !== after && stored) plan.changes.push({ field, variant: draft.name, outlet, before, after })
      return before !== after
    }
    const whole = saidAt(places, draft)
    const said = stamp ? editedOffer(whole, stamp.outlet(outletId)) : whole
    if (exempt.some(({ id }) => id === outletId)) said.price = said.marketPrice = undefined
    const before = stored?.offers.find((offer) => offer.outletId === outletId)
    if (said.offered === false) {
      if (differs('offered', Boolean(before), false)) plan.withdrawnFrom.push(outletId)
      continue
    }
    // A price that names no outlet does not put a product where the merchant chose not to sell it.
    const mayOpen = isUnsold || said.place !== '' || terms.isDirected
    const opening = said.price ?? (isUnsold && isPriceless ? 0 : undefined)
    const price = before ? (said.price ?? before.price) : mayOpen ? opening : undefined
    if (price === undefined) continue

    const marketPrice = said.marketPrice ?? before?.marketPrice ?? 0
    const soldOut = said.soldOut ?? before?.soldOut ?? false
    const isEdited = [
      differs('offered', Boolean(before), true),
      differs('price', major(before?.price), major(price)),
      differs('market_price', major(before?.marketPrice), major(marketPrice)),
      differs('sold_out', before?.soldOut ?? false, soldOut),
    ].includes(true)
    if (isEdited) plan.offers.push({ outletId, price, marketPrice, soldOut })
    plan.isFree ||= price === 0
    plan.becomesFree ||= price === 0 && before?.price !== 0

    if (said.stock === undefined) continue
    if (!isExported) (plan.listed ??= terms.outlets.map(() => undefined))[index] = said.stock
    const level = stored?.levels.find((each) => each.outletId === outletId)
    const stock = said.stock === null ? null : Math.max(said.stock, level?.held ?? 0)
    if (stock !== null && stock !== said.stock) terms.findings.add(CAUSES.held(outlet, stock), draft.row)
    if (!differs('stock', level?.stock ?? null, stock)) continue
    const change = plan.changes.at(-1)
    const exported = isExported ? { afterCountId: stamp?.lastCountId ?? null, row: draft.row } : undefined
    plan.counts.push(stored ? { outletId, stock, change, exported } : { outletId, stock })
  }
  return plan
}

function saidAt(places: string[], { offers }: DraftVariant): DraftOffer {
  return places
    .flatMap((place) => offers.filter((offer) => offer.place === place))
    .reduce((said, offer) => overlaid(said, offer), { place: '' })
}
