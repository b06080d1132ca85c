import type { TimeRefused } from '../../../../contract/shop/checkout.ts'
import type { LimitShare } from '../../../../domain/orders/unpaid-limits.ts'
import { nearestTimes } from '../../../../domain/scheduling/delays.ts'
import {
  linesOutOfHours,
  type Moment,
  momentAt,
  type Obstacle,
  obstacleAt,
  obstacleInKitchen,
  type Situation,
  soonestMoment,
} from '../../../../domain/scheduling/order-times.ts'
import { slotOf } from '../../../../domain/time/slots.ts'
import { isDate, zonedTimestamp } from '../../../../domain/time/zoned-time.ts'
import { type Db, inOneTrip, lockName, type Tx } from '../../../platform/db/database.ts'
import { ApiError } from '../../../platform/http/api-error.ts'
import type { Guest } from '../../orders/index.ts'
import { describeRefusal, whyCourierIsClosed } from './obstacle-texts.ts'
import { hasLimits, isSchedulable, situationOf, type TimedCart, withTaken } from './situation.ts'

const NEAREST_COUNT = 4

/**
 * For an order that is being placed, once its stock is locked. Where a limit is set, the outlet's orders take turns
 * from here. It marks the parts that will be made on their own day, which then take no stock. It gives what
 * the order asks of each limit.
 */
export async function reserveTime(
  tx: Tx,
  cart: TimedCart,
  now: number,
  guest?: Guest,
): Promise<LimitShare[]> {
  const { outlet, fulfilment, lines } = cart
  const bare = situationOf(cart, now)
  const chosen = fulfilment?.scheduledFor
  const closed = !chosen && whyCourierIsClosed(cart, now)
  if (closed) throw new ApiError('SHIPPING_NOT_AVAILABLE', closed)
  if (!chosen && bare.needs.length === 0 && !hasLimits(bare)) return []

  const moment = chosen ? chosenMoment(bare, chosen) : soonestMoment(bare)
  if (!moment) throw new ApiError('OUTLET_CLOSED')
  const [, situation] = await inOneTrip([
    hasLimits(bare) && lockName(tx, `times of outlet ${outlet.id}`),
    withTaken(tx, outlet.id, bare, moment.time, guest),
  ])
  const obstacle = (chosen ? obstacleAt : obstacleInKitchen)(situation, moment)
  if (obstacle) throw await refusal(tx, cart, bare, moment, obstacle)
  for (const part of lines.flatMap((line) => line.parts)) {
    if (moment.isLaterDay && part.dayRules?.madeDaily) part.madeLater = true
  }
  const { kitchen, needs, held } = situation
  return [
    { limit: kitchen.slotLimit, wanted: 1, held: held.orders(slotOf(moment.time)) },
    ...needs.map(({ productId, rules, units }) => ({
      limit: rules.dailyLimit,
      wanted: units,
      held: held.units(productId, moment.date),
    })),
  ].filter(({ limit }) => limit > 0)
}

/** For a quote, which is refused only for a time that the shopper chose. */
export async function requireChosenTime(db: Db, cart: TimedCart, now: number): Promise<void> {
  const chosen = cart.fulfilment?.scheduledFor
  if (!chosen) return
  const bare = situationOf(cart, now)
  const moment = chosenMoment(bare, chosen)
  const obstacle = obstacleAt(await withTaken(db, cart.outlet.id, bare, moment.time), moment)
  if (obstacle) throw await refusal(db, cart, bare, moment, obstacle)
}

function chosenMoment(situation: Situation, chosen: Date): Moment {
  const isReal = !Number.isNaN(chosen.getTime()) && isDate(chosen.toISOString().slice(0, 10))
  if (!isReal) throw new ApiError('PICKUP_TIME_INVALID')
  return momentAt(situation, chosen.getTime())
}

async function refusal(
  db: Db,
  cart: TimedCart,
  bare: Situation,
  moment: Moment,
  obstacle: Obstacle,
): Promise<ApiError> {
  const { time } = moment
  const { id, schedule } = cart.outlet
  const nearest = isSchedulable(cart) ? nearestTimes(await withTaken(db, id, bare), time, NEAREST_COUNT) : []
  const data: TimeRefused = {
    reason: obstacle.reason,
    lines:
      obstacle.reason === 'selling_hours'
        ? linesOutOfHours(bare, moment)
        : 'need' in obstacle
          ? obstacle.need.lines
          : [],
    nearest_times: nearest.map((each) => zonedTimestamp(each, schedule.timeZone)),
  }
  return new ApiError('PICKUP_TIME_INVALID', describeRefusal(obstacle, cart, time, bare.now), {
    data: () => data,
  })
}
