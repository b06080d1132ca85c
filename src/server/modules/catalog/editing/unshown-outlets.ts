import { ApiError } from '../../../platform/http/api-error.ts'
import type { Edit } from './edit.ts'

interface Offer {
  outlet_id: number
  price: number
  market_price?: number
  tracked?: boolean
}

/** A variant, an add-on or a combo. */
interface Priced {
  id?: number
  offers: Offer[]
}

/**
 * Completes what a form sent with the outlets that it did not show. There, what is stored stays as it is, and what is
 * new goes on sale wherever its siblings are sold, or everywhere when it has none.
 */
export function withUnshownOutlets<Sent extends Priced>(
  { outletIds }: Edit,
  shownIds: number[] | undefined,
  sent: Sent[],
  stored?: Priced[],
): Sent[] {
  if (!shownIds) return sent
  const isShown = (offer: Offer): boolean => shownIds.includes(offer.outlet_id)
  const soldAt = stored ? stored.flatMap(({ offers }) => offers.map((offer) => offer.outlet_id)) : outletIds
  const unshownIds = [...new Set(soldAt)].filter((id) => !shownIds.includes(id))

  return sent.map((each) => {
    const offers = each.offers.filter(isShown)
    const before = stored?.find(({ id }) => id === each.id)
    const others = before
      ? before.offers.filter((offer) => !isShown(offer))
      : unshownIds.map((id) => ({ ...soleTerms(offers, shownIds), outlet_id: id }))
    return { ...each, offers: [...offers, ...others] }
  })
}

/** Only "one price at every outlet" says what a further outlet should get. A stock count cannot be guessed either. */
function soleTerms(offers: Offer[], shownIds: number[]): Offer {
  const [first] = offers
  const isLikeFirst = (offer: Offer): boolean =>
    offer.price === first?.price && offer.market_price === first.market_price && !offer.tracked
  if (first && offers.length === shownIds.length && offers.every(isLikeFirst)) return first
  throw new ApiError('EDIT_CONFLICT', {
    en: 'An outlet was added while this form was open. Bring it in, and choose whether to sell this there.',
    id: 'Ada outlet baru selagi formulir ini terbuka. Gabungkan dulu, lalu tentukan apakah ini dijual di sana.',
  })
}
