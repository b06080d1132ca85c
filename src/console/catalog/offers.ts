import type { WireStaff } from '../../contract/console/shift.ts'

export interface Offer {
  outlet_id: number
  price: number
  market_price?: number
}

/** A price that has not been typed yet. Nothing is free by default. */
export const NO_PRICE = NaN

export function areOffersWhole(offers: Offer[]): boolean {
  return offers.length > 0 && offers.every((offer) => !Number.isNaN(offer.price))
}

export function atEveryOutlet<Terms>(
  outlets: WireStaff['outlets'],
  terms: Terms,
): (Terms & { outlet_id: number })[] {
  return outlets.map(({ id }) => ({ ...terms, outlet_id: id }))
}

export function isSameEverywhere(offers: Offer[], outlets: WireStaff['outlets']): boolean {
  const [first] = offers
  return outlets.every(({ id }) => {
    const offer = offers.find((each) => each.outlet_id === id)
    return offer && Object.is(offer.price, first?.price) && offer.market_price === first?.market_price
  })
}
