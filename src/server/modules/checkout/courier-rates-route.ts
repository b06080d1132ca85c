import type { ReplyOf } from '../../../contract/endpoint.ts'
import { listRates } from '../../../contract/shop/couriers.ts'
import { COURIER_GROUPS } from '../../../domain/fulfilment/delivery.ts'
import type { Destination } from '../../../domain/fulfilment/fulfilment.ts'
import { lineAmount } from '../../../domain/pricing/priced-line.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { View } from '../../platform/http/view.ts'
import { describeNarrowing, ratesFor, toWireRate } from '../fulfilment/index.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { type Caller, recallOutlet } from '../stores/index.ts'
import { checkCart } from './check-cart.ts'
import { findDestination, required } from './destination.ts'
import type { OrderIntent } from './intent.ts'
import { parseDestination, parseLine } from './parse.ts'

export function courierRatesRoute(api: Api, services: Services): void {
  const { db } = services

  api.shop(listRates, async (call) => {
    const { caller, login, body, view } = call
    const outlet = await recallOutlet(db, call)
    const destination = required(await findDestination(db, login?.customer ?? null, parseDestination(body)))
    return ratesOnOffer(services, caller, { outlet, destination, lines: body.items.map(parseLine) }, view)
  })
}

export async function ratesOnOffer(
  services: Services,
  { store, address: ip }: Caller,
  cart: Pick<OrderIntent, 'outlet' | 'lines'> & { destination: Destination },
  view: View,
): Promise<ReplyOf<typeof listRates>> {
  const { outlet, destination } = cart
  const lines = await checkCart(services.db, cart)
  const { rates, choice } = await ratesFor(services, {
    store,
    outlet,
    destination,
    lines,
    ip,
  })
  const goodsValue = sumBy(lines, lineAmount)
  const wireRates = rates.map((rate) => toWireRate(rate, goodsValue, outlet.schedule.timeZone, view))
  const groups = COURIER_GROUPS.map((name) => ({
    name,
    item: wireRates.filter((rate) => rate.rate_type === name),
  }))
  const { narrowedBy } = choice
  return {
    data: groups.filter((group) => group.item.length > 0),
    rate_types: choice.groups,
    narrowed_by: narrowedBy.map(({ index, groups: types }) => ({ index, rate_types: types })),
    notice: narrowedBy.length > 0 ? describeNarrowing(narrowedBy)[view.locale] : null,
  }
}
