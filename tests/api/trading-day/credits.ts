import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { refundOrder } from '../../../src/contract/console/refunds.ts'
import type { WireOrder } from '../../../src/contract/shop/orders.ts'
import { sumBy } from '../../../src/domain/sum.ts'
import { type Day, expectOutcome, type Idle, pickTrade } from './day.ts'
import type { OrderModel, Share } from './order-model.ts'

interface Asked {
  by: 'lines' | 'amount' | 'whole'
  /** Units of each line. */
  counts: number[]
  amount: number
  seen: number
}

function outcomeFor({ isPaid, state, credits, left, kept }: OrderModel, asked: Asked): string {
  if (!isPaid || state === 'cancelled') return 'ORDER_STATE_CONFLICT'
  if (asked.seen !== credits.length) return 'EDIT_CONFLICT'
  const isSound = {
    lines: asked.counts.some(Boolean) && asked.counts.every((count, index) => count <= kept[index]!),
    amount: asked.amount > 0 && asked.amount <= left.amount,
    whole: left.amount > 0 || kept.some(Boolean),
  }
  return isSound[asked.by] ? 'ok' : 'INVALID_REQUEST'
}

/** In exact fractions. Every line here bears the voucher and the tax alike, so its share goes by its price. */
function exactShare({ deal, left }: OrderModel, { by, counts, amount }: Asked, given: number): Share {
  if (by === 'whole') return left
  const takesAll = given > 0 && given === left.amount
  if (by === 'amount') {
    const part = amount / left.amount
    return {
      amount,
      tax: left.tax * part,
      pointsToEarn: left.pointsToEarn * part,
      pointsSpent: takesAll ? left.pointsSpent : 0,
    }
  }
  const priceOf = (units: number[]) =>
    sumBy([...deal.lines.entries()], ([index, { price }]) => price * units[index]!)
  const part = priceOf(counts) / priceOf(deal.lines.map(({ qty }) => qty))
  return {
    amount: Math.min(left.amount, Math.max(0, deal.total - deal.shipping) * part),
    tax: takesAll ? left.tax : Math.min(left.tax, deal.tax * part),
    pointsToEarn: takesAll ? left.pointsToEarn : Math.min(left.pointsToEarn, deal.pointsToEarn * part),
    pointsSpent: Math.min(left.pointsSpent, deal.pointsSpent * part),
  }
}

/** How the shop rounds a share is its own affair. The model takes its figures, and holds it to their sum. */
function checkShare(model: OrderModel, asked: Asked, share: Share): void {
  const exact = exactShare(model, asked, share.amount)
  const slack = { whole: 0, amount: 0.501, lines: 2 * asked.counts.filter(Boolean).length }[asked.by]
  for (const [name, figure] of Object.entries(share) as [keyof Share, number][]) {
    assert.ok(
      Math.abs(figure - exact[name]) <= slack,
      `The refund's ${name} is ${figure}, not ${exact[name]}`,
    )
    assert.ok(figure <= model.left[name], `The refund's ${name} is more than is left`)
  }
}

export async function giveRefund(day: Day): Promise<Idle | void> {
  const { dice } = day
  const wantsOpen = dice.oneIn(2)
  const trade = pickTrade(
    day,
    ({ isPaid, state, isOver, left }) =>
      isPaid && state !== 'cancelled' && left.amount > 0 && isOver !== wantsOpen,
  )
  if (!trade) return 'idle'
  const { order, model } = trade
  const by = dice.pick(['lines', 'lines', 'lines', 'amount', 'amount', 'whole'] as const)!
  const chosen = model.kept.map((kept) => dice.between(0, kept + Number(dice.oneIn(8))))
  const asked: Asked = {
    by,
    counts: { lines: chosen, amount: chosen.map(() => 0), whole: [...model.kept] }[by],
    amount: dice.oneIn(5) ? model.left.amount + dice.between(0, 1) : dice.between(1, 9000),
    seen: dice.oneIn(4) ? 0 : model.credits.length,
  }
  const choices = { restock: dice.oneIn(2), inCash: dice.oneIn(2) }
  const request = {
    params: { id: order.id },
    headers: { 'idempotency-key': randomUUID() },
    body: {
      by,
      lines: asked.counts.map((qty, position) => ({ position, qty })).filter(({ qty }) => qty > 0),
      amount: asked.amount,
      reason: 'Wrong drink',
      restock: choices.restock,
      cash_returned: choices.inCash,
      seen_credit_notes: asked.seen,
    },
  }

  const { console } = dice.pick(day.staff)!
  const taps = Array.from({ length: dice.oneIn(3) ? 2 : 1 })
  const replies = await Promise.all(taps.map(() => console.send(refundOrder, request)))
  const outcome = outcomeFor(model, asked)
  for (const reply of replies) expectOutcome(day, 'give refund', reply, outcome)
  if (outcome !== 'ok') return

  const note = replies[0]!.json<{ data: WireOrder }>().data.credit_notes.at(-1)!
  const share = {
    amount: note.amount,
    tax: note.tax_amount,
    pointsSpent: note.points_returned,
    pointsToEarn: note.points_reversed,
  }
  checkShare(model, asked, share)
  day.seen.add(`refund by ${by}`).add(`refund when ${model.isHolding ? 'held' : model.state}`)
  if (taps.length > 1) day.seen.add('refund sent twice at once')
  model.credit(share, asked.counts, choices, day.server.now)
}
