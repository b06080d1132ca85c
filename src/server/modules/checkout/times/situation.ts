import type { Line } from '../../../../domain/catalog/line.ts'
import type { Fulfilment } from '../../../../domain/fulfilment/fulfilment.ts'
import { TRAITS } from '../../../../domain/fulfilment/traits.ts'
import { travelMinutes } from '../../../../domain/fulfilment/travel-time.ts'
import {
  needsOf,
  NOTHING_TAKEN,
  type Situation,
  type Taken,
} from '../../../../domain/scheduling/order-times.ts'
import type { Shift } from '../../../../domain/time/hours.ts'
import { DAY } from '../../../../domain/time/zoned-time.ts'
import { type Db, inOneTrip } from '../../../platform/db/database.ts'
import { type Guest, ordersBySlot, unitsByDay } from '../../orders/index.ts'
import type { Outlet } from '../../stores/index.ts'

export interface TimedCart {
  outlet: Outlet
  lines: Line[]
  /** Null until the shopper has chosen. */
  fulfilment: Fulfilment | null
  courierHours: Shift | null
}

/** A kind of order that cannot wait for a later time is not turned away by a full half hour either. */
export function isSchedulable({ fulfilment }: TimedCart): boolean {
  return !fulfilment || TRAITS[fulfilment.kind].schedulable
}

/** Before anybody else's orders are counted. */
export function situationOf(cart: TimedCart, now: number): Situation {
  const { outlet, lines, fulfilment, courierHours } = cart
  return {
    kitchen: isSchedulable(cart) ? outlet : { ...outlet, slotLimit: 0 },
    journey: { travelMinutes: fulfilment ? travelMinutes(outlet.location, fulfilment) : 0, courierHours },
    needs: needsOf(lines),
    taken: NOTHING_TAKEN,
    now,
  }
}

export function hasLimits(situation: Situation): boolean {
  return situation.kitchen.slotLimit > 0 || limitedProducts(situation).length > 0
}

/**
 * Counts the orders near one time, or else all that are still to come. It sends nothing where no limit is set.
 * `held` counts only the unverified ones of `guest`.
 */
export async function withTaken(
  db: Db,
  outletId: number,
  situation: Situation,
  near?: number,
  guest?: Guest,
): Promise<Situation & { held: Taken }> {
  const { kitchen, now } = situation
  // Wide enough for the whole of a day, and for an order of that day that is ready on the next.
  const period = {
    outletId,
    guest,
    from: (near ?? now) - 2 * DAY,
    to: (near ?? now + 365 * DAY) + 2 * DAY,
  }
  const productIds = limitedProducts(situation)
  const [slots, days] = await inOneTrip([
    kitchen.slotLimit > 0 ? ordersBySlot(db, period) : [],
    productIds.length > 0 ? unitsByDay(db, period, kitchen.schedule.timeZone, productIds) : [],
  ])
  const bySlot = new Map(slots.map((row) => [row.slot, row]))
  const byDay = new Map(days.map((row) => [`${row.productId} ${row.date}`, row]))
  return {
    ...situation,
    taken: {
      orders: (slot) => bySlot.get(slot)?.orders ?? 0,
      units: (productId, date) => byDay.get(`${productId} ${date}`)?.units ?? 0,
    },
    held: {
      orders: (slot) => bySlot.get(slot)?.held ?? 0,
      units: (productId, date) => byDay.get(`${productId} ${date}`)?.held ?? 0,
    },
  }
}

function limitedProducts({ needs }: Situation): number[] {
  return needs.filter(({ rules }) => rules.dailyLimit > 0).map(({ productId }) => productId)
}
