import { inArray } from 'drizzle-orm'
import type { Line } from '../../../../domain/catalog/line.ts'
import type { Fulfilment } from '../../../../domain/fulfilment/fulfilment.ts'
import { TRAITS } from '../../../../domain/fulfilment/traits.ts'
import { promotionIdsIn } from '../../../../domain/pricing/adjustments.ts'
import {
  type Coverage,
  isOncePerSitting,
  isPersonal,
} from '../../../../domain/pricing/promotions/promotion.ts'
import { isInSeason } from '../../../../domain/pricing/promotions/reach.ts'
import {
  agreedTerms,
  type Amounts,
  type PricedOnTerms,
  priceOnTerms,
  type Terms,
} from '../../../../domain/pricing/terms.ts'
import type { Db } from '../../../platform/db/database.ts'
import type { Customer } from '../../identity/index.ts'
import { promotionUses } from '../../orders/index.ts'
import type { Outlet, Store } from '../../stores/index.ts'
import { describeItems } from '../vouchers/vouchers.ts'
import { pastUsesOf } from '../past-uses/past-uses.ts'
import { isNewcomer } from './first-order.ts'
import {
  coverageOf,
  namedBy,
  type Promotion,
  promotionsAt,
  soonestAt,
  termsOf,
  withUsesLeft,
} from './promotions.ts'
import { promotions } from './tables.ts'

export interface Occasion {
  now: number
  secret: string
  /** The order is being placed, in a transaction that has locked its customer. */
  isPlacing: boolean
}

interface Purchase extends Occasion {
  store: Store
  outlet: Outlet
  /** Only one who has logged in, and so has proven their number. */
  member: Customer | null
  fulfilment: Fulfilment | null
  /** The ids of those that earlier rounds at the table hold. */
  partyPromotions: number[]
}

/** Where a cart stands with the outlet's promotions. It is put into words later, once no lock is held. */
export interface Prospects extends Pick<PricedOnTerms, 'earned' | 'given'> {
  /** It has these, or would with the right lines. */
  open: Promotion[]
  /** Open to a member, and the shopper is none. */
  forMembers: Promotion[]
  /** On now, but not at the time that the order is for. */
  atOtherTimes: Promotion[]
  /** Given once for a sitting, and an earlier round has it. */
  usedAtTable: Promotion[]
  /** By position. */
  coverage: Coverage[]
}

/** Prices a new order on `terms` and the promotions that are open to it, and gives the terms that it is to keep. */
export async function priceWithPromotions(
  db: Db,
  purchase: Purchase,
  lines: Line[],
  { terms: usual, amounts }: { terms: Terms; amounts: Amounts },
): Promise<Pick<PricedOnTerms, 'totals' | 'linePoints'> & { terms: Terms; prospects: Prospects }> {
  const { open: candidates, ...closed } = await sortPromotions(db, purchase)
  const coverage = await coverLines(db, [candidates, ...Object.values(closed)].flat(), lines)
  const termsWith = (some: Promotion[]): Terms => ({
    ...usual,
    promotions: some.map(termsOf),
    lines: usual.lines.map((line, position) => ({ ...line, ...coverage[position] })),
  })
  let open = candidates
  let priced = priceOnTerms(lines, termsWith(open), amounts)

  const contested = open.filter(
    ({ id, usageLimit }) => usageLimit > 0 && priced.earned.promotions.some((each) => each.id === id),
  )
  if (purchase.isPlacing && contested.length > 0) {
    await lockPromotions(
      db,
      contested.map(({ id }) => id),
    )
    const left = await withUsesLeft(db, contested)
    open = open.filter((each) => !contested.includes(each) || left.includes(each))
    if (open.length < candidates.length) priced = priceOnTerms(lines, termsWith(open), amounts)
  }
  const { totals, linePoints, earned, given } = priced
  // Another round may yet take what this one did not, so a change must not bring it in.
  const used = promotionIdsIn(totals.adjustments)
  const isRound = purchase.fulfilment?.kind === 'table'
  const kept = open.filter((each) => !isRound || !isOncePerSitting(each) || used.includes(each.id))
  return {
    totals,
    linePoints,
    terms: agreedTerms(termsWith(kept), priced),
    prospects: { ...closed, open, coverage, earned, given },
  }
}

/** Of lines that join an order. Its promotions hold for them even if they have since ended. */
export async function coverAdded(
  db: Db,
  { promotions: kept = [] }: Terms,
  lines: Line[],
): Promise<Coverage[]> {
  const ids = kept.map(({ id }) => id)
  if (ids.length === 0) return []
  return coverLines(
    db,
    await db.select().from(promotions).where(inArray(promotions.id, ids)).orderBy(promotions.id),
    lines,
  )
}

async function sortPromotions(
  db: Db,
  { store, outlet, member, fulfilment, partyPromotions, now, secret }: Purchase,
): Promise<Pick<Prospects, 'open' | 'forMembers' | 'atOtherTimes' | 'usedAtTable'>> {
  const isOnAt = (promotion: Promotion, time: number): boolean =>
    isInSeason(promotion, time, outlet.schedule.timeZone)
  const isOnSoonest = (promotion: Promotion): boolean => isOnAt(promotion, soonestAt(outlet, now))
  const chosenTime = fulfilment?.scheduledFor?.getTime()
  const isOn = (promotion: Promotion): boolean =>
    chosenTime ? isOnAt(promotion, chosenTime) : isOnSoonest(promotion)

  const offered = (await promotionsAt(db, store, outlet)).filter(
    (each) => suits(each, fulfilment) && (isOn(each) || isOnSoonest(each)),
  )
  const usedAtTable = offered.filter((each) => isOncePerSitting(each) && partyPromotions.includes(each.id))
  const running = await withUsesLeft(
    db,
    offered.filter((each) => !usedAtTable.includes(each)),
  )
  const theirs = member
    ? await stillOpenTo(db, secret, member, running)
    : running.filter((each) => !isPersonal(each))
  return {
    open: theirs.filter(isOn),
    forMembers: member ? [] : running.filter((each) => isPersonal(each) && isOn(each)),
    atOtherTimes: theirs.filter((each) => !isOn(each)),
    usedAtTable,
  }
}

function suits({ deal }: Promotion, fulfilment: Fulfilment | null): boolean {
  if (deal.kind !== 'delivery' || !fulfilment) return true
  return fulfilment.kind === 'courier' ? deal.withCouriers : TRAITS[fulfilment.kind].hasFee
}

async function stillOpenTo(
  db: Db,
  secret: string,
  member: Customer,
  some: Promotion[],
): Promise<Promotion[]> {
  const limitedIds = some.filter(({ perCustomerLimit }) => perCustomerLimit > 0).map(({ id }) => id)
  const usesOf = await promotionUses(db, limitedIds, member)
  const earlier = await pastUsesOf(db, secret, member, 'promotion', limitedIds)
  const isNew = some.some(({ deal }) => deal.kind === 'first_order') && (await isNewcomer(db, secret, member))
  return some.filter(
    ({ id, deal, perCustomerLimit }) =>
      (deal.kind !== 'first_order' || isNew) &&
      (perCustomerLimit === 0 || usesOf(id) + earlier(id) < perCustomerLimit),
  )
}

async function coverLines(db: Db, some: Promotion[], lines: Line[]): Promise<Coverage[]> {
  const [first] = some
  if (!first) return []
  const refs = lines.map(({ kind, itemId }) => ({ kind, id: itemId }))
  const items =
    namedBy(some).groupIds.length > 0
      ? await describeItems(db, first.storeId, refs)
      : refs.map((ref) => ({ ...ref, groupIds: [], brandId: null }))
  return items.map((item) => coverageOf(some, item))
}

/** Orders that want the last uses take turns, so each counts what the one before it left. */
async function lockPromotions(db: Db, ids: number[]): Promise<void> {
  await db
    .select({ id: promotions.id })
    .from(promotions)
    .where(inArray(promotions.id, ids))
    .orderBy(promotions.id)
    .for('no key update')
}
