import { moveOrder } from '../../../src/contract/console/shift.ts'
import { adjustStock, countStock, readStock, untrackStock } from '../../../src/contract/console/stock.ts'
import { rebookCourier } from '../../../src/contract/shop/couriers.ts'
import { type Day, expectOutcome, pickTrade, type Trade, type Idle } from './day.ts'
import type { Step } from './order-model.ts'
import type { Bin } from './shelf-model.ts'

const STEPS: Step[] = ['accept', 'reject', 'ready', 'dispatch', 'hand_over', 'complete', 'cancel']

const addressOf = (bin: Bin) => ({ query: { url_id: 'kemang' }, params: { id: bin.variantId } })

export async function takeStep(day: Day, { order, model }: Trade, event: Step): Promise<void> {
  const { name, console } = day.dice.pick(day.staff)!
  const body = { event, reason: 'Out of milk', restock: day.dice.oneIn(2) }
  const reply = await console.send(moveOrder, { params: { id: order.id }, body })
  expectOutcome(day, 'step', reply, model.take(event, name, day.server.now, body.restock))
}

export async function work(day: Day): Promise<Idle | void> {
  const trade = pickTrade(day, ({ forward }) => forward)
  if (!trade) return 'idle'
  const { dice } = day
  const [next] = trade.model.forward ?? []
  const isLeftAlone = next === 'complete' || (next !== 'accept' && trade.model.deal.receiving === 'courier')
  if (isLeftAlone && !dice.oneIn(6)) return 'idle'
  const event = next && !dice.oneIn(10) ? next : dice.pick(STEPS)!
  await takeStep(day, trade, event)
  if (dice.oneIn(6)) await takeStep(day, trade, event)
}

export async function turnDown(day: Day): Promise<Idle | void> {
  const trade = pickTrade(day, ({ forward }) => forward)
  if (!trade) return 'idle'
  await takeStep(day, trade, trade.model.forward?.[0] === 'accept' ? 'reject' : 'cancel')
}

export async function rebook(day: Day): Promise<Idle | void> {
  const trade =
    day.trades.find(({ lostDriver, model }) => lostDriver && model.state === 'processed') ??
    day.dice.pick(day.trades)
  if (!trade) return 'idle'
  const reply = await day.staff[1]!.console.send(rebookCourier, { params: { id: trade.order.id } })
  const isNeeded = trade.lostDriver && trade.model.state === 'processed'
  expectOutcome(day, 'rebook', reply, isNeeded ? 'ok' : 'ORDER_STATE_CONFLICT')
  if (isNeeded) {
    trade.lostDriver = false
    trade.model.wantsDriver = true
  }
}

export async function adjust(day: Day): Promise<void> {
  const bin = day.dice.pick(day.bins)!
  const change = bin.left > 6 || day.dice.oneIn(4) ? -day.dice.between(1, 4) : day.dice.between(2, 6)
  const reply = await day.staff[1]!.console.send(adjustStock, { ...addressOf(bin), body: { change } })
  expectOutcome(day, 'adjust', reply, bin.stock === null ? 'NOT_READY' : bin.set(bin.stock + change))
}

/** Counting takes a while, during which orders and colleagues go on changing the stock. */
export async function count(day: Day): Promise<void> {
  const finish = day.counts.pop()
  if (finish) return finish()
  const { console } = day.dice.pick(day.staff)!
  const bin = day.bins.find(({ stock }) => stock === null) ?? day.dice.pick(day.bins)!
  const { drift, edits } = bin
  const { as_of } = (await console.call(readStock, addressOf(bin))).data
  const body = { count: day.dice.between(0, 9), as_of }
  day.counts.push(async () => {
    const reply = await console.send(countStock, { ...addressOf(bin), body })
    const predicted = bin.edits === edits ? bin.set(body.count + bin.drift - drift) : 'EDIT_CONFLICT'
    expectOutcome(day, 'count', reply, predicted)
  })
}

export async function untrack(day: Day): Promise<void> {
  const bin = day.dice.pick(day.bins)!
  expectOutcome(day, 'untrack', await day.staff[0]!.console.send(untrackStock, addressOf(bin)), 'ok')
  bin.untrack()
}
