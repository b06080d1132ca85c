import type { Line } from '../../../domain/catalog/line.ts'
import { type DeliveryRefusal, storeDelivery } from '../../../domain/fulfilment/delivery.ts'
import { formatMoney, type Minor } from '../../../domain/money.ts'
import type { Prepayment } from '../../../domain/payments/prepayment.ts'
import { formatKilometres } from '../../../domain/places/distance.ts'
import { lineAmount } from '../../../domain/pricing/priced-line.ts'
import type { Priced } from '../../../domain/pricing/pricing.ts'
import type { Terms } from '../../../domain/pricing/terms.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { Db } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import {
  applyVoucher,
  type Occasion,
  pointBalance,
  priceWithPromotions,
  type Prospects,
  type Voucher,
} from '../promotions/index.ts'
import type { Outlet } from '../stores/index.ts'
import type { Arrangements } from './arrangements.ts'
import type { OrderIntent, PlacingIntent, Principal } from './intent.ts'
import { prepaymentOf } from './prepayment.ts'

export interface Quote extends Priced, Pick<Arrangements, 'distance' | 'fulfilment' | 'courierHours'> {
  outlet: Outlet
  lines: Line[]
  terms: Terms
  prospects: Prospects
  voucher: (Voucher & { covers: (line: Line) => boolean }) | undefined
  /** Null for anybody who cannot have points. */
  pointBalance: number | null
  prepayment: Prepayment | null
  /** What the outlet's own delivery would cost. Null if it has none. */
  ownDelivery: { cost: Minor; refusal: DeliveryRefusal | null } | null
}

/** Quotes and orders both come through here, so they cannot disagree. */
export async function priceCart(
  db: Db,
  { store, customer }: Principal,
  { outlet, usesPoints, deliveryFee, takenBy }: OrderIntent & Pick<PlacingIntent, 'takenBy'>,
  { fulfilment, distance, rate, courierHours, voucherId, partyPromotions = [] }: Arrangements,
  lines: Line[],
  occasion: Occasion,
): Promise<Quote> {
  const { now } = occasion
  const isOwnDelivery = fulfilment?.kind === 'store'
  const member = customer?.kind === 'member' ? customer : null
  const ownDelivery =
    outlet.location &&
    outlet.delivery &&
    storeDelivery(outlet.delivery, distance?.metres ?? 0, sumBy(lines, lineAmount))
  if (isOwnDelivery && deliveryFee === undefined && ownDelivery?.refusal !== null)
    throw deliveryRefusal(outlet, store.currency, ownDelivery?.refusal)

  const voucher = voucherId
    ? await applyVoucher(db, voucherId, lines, {
        store,
        outlet,
        customer,
        now,
        secret: occasion.secret,
        isAtTable: fulfilment?.kind === 'table',
      })
    : undefined
  const balance = member && store.loyalty ? await pointBalance(db, member.id) : null
  const { saleDiscount, ...charges } = outlet.pricing
  const terms: Terms = {
    charges: { ...charges, ...(fulfilment?.kind === 'table' && outlet.eatInCharges) },
    voucher: voucher
      ? {
          amount: voucher.amount,
          rate: voucher.rate,
          maxDiscount: voucher.maxDiscount,
          minOrder: voucher.minOrder,
        }
      : null,
    loyalty: member && store.loyalty,
    lines: lines.map((line) => ({
      saleDiscount,
      isCovered: voucher?.covers(line) ?? false,
      pointsPercent: line.pointsPercent,
    })),
  }
  const amounts = {
    points: usesPoints ? (balance ?? 0) : 0,
    shipping: isOwnDelivery ? (deliveryFee ?? ownDelivery?.cost) : rate?.shipping,
    insurance: rate?.insurance,
  }
  // Staff are quoted a price before they say who it is for.
  const purchase = {
    ...occasion,
    store,
    outlet,
    fulfilment,
    partyPromotions,
    member: takenBy ? null : member,
  }
  const priced = await priceWithPromotions(db, purchase, lines, { terms, amounts })
  return {
    ...priced,
    lines,
    voucher: priced.terms.voucher ? voucher : undefined,
    pointBalance: balance,
    prepayment: prepaymentOf(outlet, lines, fulfilment, priced.totals.total),
    ownDelivery,
    outlet,
    distance,
    fulfilment,
    courierHours,
  }
}

function deliveryRefusal(outlet: Outlet, currency: string, refusal: DeliveryRefusal | undefined): ApiError {
  const { delivery: terms, name } = outlet
  if (!terms || !refusal) return new ApiError('ERR_TRX_NOT_ACCEPT_FREE_SHIPPING')
  if (refusal === 'too_far') {
    return new ApiError('DISCOUNT_MAX_DISTANCE', {
      en: `${name} delivers up to ${formatKilometres(terms.maxRadiusKm, 'en')}, and this address is further.`,
      id: `${name} mengantar sampai ${formatKilometres(terms.maxRadiusKm, 'id')}, dan alamat ini lebih jauh.`,
    })
  }
  const minimum = formatMoney(terms.minimumOrder, currency)
  return new ApiError('ERR_TRX_NOT_ACCEPT_FREE_SHIPPING', {
    en: `${name} delivers orders of at least ${minimum}.`,
    id: `${name} mengantar pesanan minimal ${minimum}.`,
  })
}
