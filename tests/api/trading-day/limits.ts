import assert from 'node:assert/strict'
import { listOrderTimes } from '../../../src/contract/shop/checkout.ts'
import { dateOf } from '../support/books.ts'
import { formOf, save } from '../support/catalog.ts'
import type { Day } from './day.ts'
import { LATER_DAY, leadOf } from './later.ts'
import type { Line } from './order-model.ts'
import type { Bin } from './shelf-model.ts'
import { order } from './shoppers.ts'

const HALF_HOUR = 30 * 60_000
const DAY = 48 * HALF_HOUR

interface Limits {
  perSlot: number
  perDay: Map<Bin, number>
}
const limitsOf = new WeakMap<Day, Limits>()

/** The croissant is also in a combo, and the americano has no stock at all. */
async function setLimits(day: Day): Promise<void> {
  const { dice, server, shop, menu } = day
  const owner = day.staff[0]!.console
  const limits: Limits = { perSlot: dice.between(1, 2), perDay: new Map() }
  await server.query('update outlets set slot_limit = $2 where store_id = $1', [
    shop.store.id,
    limits.perSlot,
  ])
  for (const [name, limit] of [
    ['Croissant', dice.between(2, 3)],
    ['Americano', dice.between(3, 6)],
  ] as const) {
    const form = await formOf(owner, name)
    await save(owner, { ...form, day_rules: { ...form.day_rules, daily_limit: limit } })
    limits.perDay.set(menu.find(({ line }) => line.product_id === form.id)!.parts[0]![0], limit)
  }
  limitsOf.set(day, limits)
}

/** Every order of this day has a chosen time, which staff may have moved since. */
function standing({ trades }: Day) {
  return trades
    .filter(({ model }) => model.state !== 'cancelled')
    .map((trade) => ({
      time: trade.model.startAt + leadOf(trade),
      lines: trade.model.deal.lines.map(({ parts }, index) => ({ parts, qty: trade.model.kept[index]! })),
    }))
}

type Goods = Pick<Line, 'parts' | 'qty'>[]

function unitsOf(bin: Bin, goods: Goods): number {
  return goods
    .flatMap(({ parts, qty }) => parts.map(([each, units]) => (each === bin ? units * qty : 0)))
    .reduce((sum, units) => sum + units, 0)
}

function limitAt(day: Day, time: number, goods: Goods): string | undefined {
  const { perSlot, perDay } = limitsOf.get(day)!
  const others = standing(day)
  const sameDay = others.filter((other) => dateOf(other.time) === dateOf(time)).flatMap(({ lines }) => lines)
  const isOver = ([bin, limit]: [Bin, number]) =>
    unitsOf(bin, goods) > 0 && unitsOf(bin, [...sameDay, ...goods]) > limit
  if ([...perDay].some(isOver)) return 'day full'
  const inSlot = others.filter((other) => other.time > time - HALF_HOUR && other.time <= time)
  return inSlot.length >= perSlot ? 'slot full' : undefined
}

/** A few times on each of three days, so that shoppers want the same ones. */
function popularTime({ dice, server }: Day): number {
  const start = Math.ceil(server.now / (4 * HALF_HOUR)) * 4 + 2
  return (start + dice.between(0, 1)) * HALF_HOUR + dice.between(0, 2) * DAY
}

async function orderWithinLimits(day: Day): Promise<void> {
  if (!limitsOf.has(day)) await setLimits(day)
  const time = popularTime(day)
  const before = day.trades.length
  const faultsOfTime = ({ lines }: { lines: Goods }): string[] => {
    const limit = limitAt(day, time, lines)
    if (limit) day.seen.add(limit)
    return limit ? ['PICKUP_TIME_INVALID'] : []
  }
  // A guest would be stopped at their share, before the limit itself.
  const members = day.customers.filter(({ isMember }) => isMember)
  await order(day, undefined, new Date(time).toISOString(), faultsOfTime, members)
  const trade = day.trades[before]
  if (!trade) return
  trade.model.startAt = time - leadOf(trade)
  if (time > day.server.now + DAY) day.seen.add('ordered for a later day')
}

async function lookAtTimes(day: Day): Promise<void> {
  if (!limitsOf.has(day)) await setLimits(day)
  const { line, parts } = day.menu.at(-1)!
  const request = { query: { url_id: 'kemang' }, body: { items: [line], remark: 'SELF PICK-UP' as const } }
  const { data } = await (await day.customers[0]!.browser()).call(listOrderTimes, request)
  // Fifteen minutes to prepare, and ten to check out.
  const first = Math.ceil((day.server.now + 25 * 60_000) / HALF_HOUR) * HALF_HOUR
  const times = Array.from({ length: 3 * 48 }, (_, step) => first + step * HALF_HOUR)
  assert.deepEqual(
    data
      .flatMap((each) => each.times.map((time) => Date.parse(time)))
      .filter((time) => time <= times.at(-1)!),
    times.filter((time) => !limitAt(day, time, [{ parts, qty: 1 }])),
  )
}

/** Orders for today and the next two days meet limits, while others are cancelled, refunded and moved. */
export const LIMITED_DAY = {
  // A daily limit is reached only if the orders share a day.
  opensAt: '2090-01-31T06:00:00+07:00',
  weights: [
    ...LATER_DAY.weights.filter(([event]) => !['order', 'orderForLater'].includes(event.name)),
    [orderWithinLimits, 160],
    [lookAtTimes, 30],
    [setLimits, 8],
  ] satisfies typeof LATER_DAY.weights,
  worthReaching: () => ['ordered for a later day', 'slot full', 'day full', 'cancelled', 'move time: ok'],
}
