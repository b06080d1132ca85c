import type { ReplyOf } from '../../../contract/endpoint.ts'
import { listOrderTimes, listPickUpTimes } from '../../../contract/shop/checkout.ts'
import { freeMoments, type Moment } from '../../../domain/scheduling/order-times.ts'
import { startsWorkAt } from '../../../domain/time/ready-time.ts'
import { DAY, zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import { groupBy } from '../../platform/group-by.ts'
import type { Api } from '../identity/index.ts'
import type { Services } from '../services.ts'
import { type Outlet, recallOutlet } from '../stores/index.ts'
import { arrange } from './arrangements.ts'
import { checkCart } from './check-cart.ts'
import type { Measure } from './distances.ts'
import type { OrderIntent, Principal } from './intent.ts'
import { parseCart } from './parse.ts'
import { isSchedulable, situationOf, type TimedCart, withTaken } from './times/situation.ts'

export function timeRoutes(api: Api, services: Services, measure: Measure): void {
  const { db, clock } = services

  api.shop(listOrderTimes, async (call) => {
    const { caller, locale, login, body } = call
    const outlet = await recallOutlet(db, call)
    const intent = { ...parseCart(outlet, body), voucher: { id: null, code: null } }
    const principal = { ...caller, customer: login?.customer ?? null, locale }
    return timesFor(services, measure, principal, intent)
  })

  api.shop(listPickUpTimes, async (call) => {
    const outlet = await recallOutlet(db, call)
    const until = (startsWorkAt(outlet.schedule, clock()) ?? clock()) + DAY
    const moments: Moment[] = []
    for (const moment of await momentsFor(services, {
      outlet,
      lines: [],
      fulfilment: null,
      courierHours: null,
    })) {
      if (moment.time >= until) break
      moments.push(moment)
    }
    return { data: stamps(moments, outlet) }
  })
}

export async function timesFor(
  services: Services,
  measure: Measure,
  principal: Principal,
  intent: OrderIntent,
): Promise<ReplyOf<typeof listOrderTimes>> {
  const { outlet } = intent
  const lines = await checkCart(services.db, intent)
  const arranged = await arrange(services, measure, principal, intent)
  const byDate = groupBy(
    [...(await momentsFor(services, { ...arranged, outlet, lines }))],
    ({ date }) => date,
  )
  return { data: [...byDate].map(([date, own]) => ({ date, times: stamps(own, outlet) })) }
}

async function momentsFor({ db, clock }: Services, cart: TimedCart): Promise<Iterable<Moment>> {
  return isSchedulable(cart)
    ? freeMoments(await withTaken(db, cart.outlet.id, situationOf(cart, clock())))
    : []
}

function stamps(moments: Moment[], { schedule }: Outlet): string[] {
  return moments.map(({ time }) => zonedTimestamp(time, schedule.timeZone))
}
