// What an order must do, written from the shop's rules. It takes nothing from src/, so the two can disagree.
import type { Bin } from './shelf-model.ts'

const MINUTE = 60_000

export const STATES = [
  'waiting_for_payment',
  'waiting_confirmation_resto',
  'processed',
  'ready_to_pickup',
  'shipping',
  'picked_up',
  'shipped',
  'completed',
  'cancelled',
] as const
export type Method = 'CD' | 'OQ' | 'BT' | 'DANA' | 'OVO' | 'GoPay' | 'ShopeePay' | 'CC'
export type Step = 'accept' | 'reject' | 'ready' | 'dispatch' | 'hand_over' | 'complete' | 'cancel'

/** Cash has no gateway id. */
interface Money {
  gatewayId: string | null
  method: Method
  amount: number
  at: number
  /** How much of it the gateway can send back. */
  refundable: 'any' | 'whole' | 'none'
}

export interface Refund {
  money: Money
  amount: number
  reason: 'cancelled' | 'late' | 'duplicate' | 'wrong_amount' | 'by_staff' | 'taken_back'
  status: 'needs_account' | 'due' | 'processing' | 'refunded'
  /** The request that the gateway is working on, or has ended. */
  request?: object
  wasRefused?: boolean
  /** The accounts that the shopper has given, oldest first, and the one that the record names. */
  accounts: string[]
  account?: string
  byHand?: { at: number }
}

/** A part of an order's money, the tax in it, and the points that go with it. */
export interface Share {
  amount: number
  tax: number
  pointsSpent: number
  pointsToEarn: number
}

export interface Line {
  price: number
  qty: number
  parts: [bin: Bin, units: number][]
}

export interface Deal {
  lines: Line[]
  buyer: { points: number }
  needs: Map<Bin, number>
  receiving: 'pick_up' | 'store' | 'courier'
  voucher: string | undefined
  pointsSpent: number
  pointsToEarn: number
  tax: number
  shipping: number
  total: number
}

export class OrderModel {
  readonly deal: Deal
  readonly placedAt: number
  state: (typeof STATES)[number] = 'waiting_for_payment'
  method: Method
  isPaid = false
  wantsDriver = false
  readonly received: Money[] = []
  readonly refunds: Refund[] = []
  readonly credits: (Share & { at: number })[] = []
  /** What staff have not refunded: of the whole, and the units of each line. */
  readonly left: Share
  readonly kept: number[]
  readonly history: string[] = []
  #paidWith: Money | undefined
  #last = { what: 'place', who: 'shopper', at: 0 }

  constructor(deal: Deal, method: Method, now: number) {
    this.deal = deal
    this.placedAt = now
    this.left = {
      amount: deal.total,
      tax: deal.tax,
      pointsSpent: deal.pointsSpent,
      pointsToEarn: deal.pointsToEarn,
    }
    this.kept = deal.lines.map(({ qty }) => qty)
    this.method = deal.total === 0 ? 'CD' : method
    for (const [bin, units] of deal.needs) bin.hold(this, units)
    deal.buyer.points -= deal.pointsSpent
    const state = this.method === 'CD' ? 'waiting_confirmation_resto' : 'waiting_for_payment'
    this.#enter(state, 'place', 'shopper', now)
  }

  get isOver(): boolean {
    return this.state === 'completed' || this.state === 'cancelled'
  }

  get isHolding(): boolean {
    return this.state.startsWith('waiting') || this.state === 'processed'
  }

  /** The step that takes it towards completion, and where that leads. */
  get forward(): [Step, OrderModel['state']] | undefined {
    const isCollected = this.deal.receiving === 'pick_up'
    if (this.state === 'waiting_confirmation_resto') return ['accept', 'processed']
    if (this.state === 'processed')
      return isCollected ? ['ready', 'ready_to_pickup'] : ['dispatch', 'shipping']
    if (this.state === 'ready_to_pickup') return ['hand_over', 'picked_up']
    if (this.state === 'shipping') return ['hand_over', 'shipped']
    return this.state === 'picked_up' || this.state === 'shipped' ? ['complete', 'completed'] : undefined
  }

  take(step: Step, who: string, now: number, restock = false): string {
    const [next, state] = this.forward ?? []
    if (step === next && state) this.#enter(state, step, who, now)
    else if (next && step === (next === 'accept' ? 'reject' : 'cancel')) this.#cancel(step, who, now, restock)
    else if (this.#last.what !== step || this.#last.who !== who) return 'ORDER_STATE_CONFLICT'
    return 'ok'
  }

  withdraw(now: number): string {
    if (this.state.startsWith('waiting') && !this.isPaid) this.#cancel('withdraw', 'shopper', now)
    return this.#last.what === 'withdraw' ? 'ok' : 'ORDER_NOT_CANCELLABLE'
  }

  changeTo(method: Method, now: number): string {
    const isCash = method === 'CD' || this.deal.total === 0
    if (isCash && this.method === 'CD' && this.state !== 'cancelled') return 'ok'
    if (this.state !== 'waiting_for_payment' || this.isOverdue(now)) return 'ORDER_NOT_PAYABLE'
    this.method = method
    if (isCash) this.#enter('waiting_confirmation_resto', 'change_to_cash', 'shopper', now)
    return 'ok'
  }

  /** The shop hears of a payment, perhaps not for the first time. */
  receive(money: Money): void {
    if (this.received.some(({ gatewayId }) => gatewayId === money.gatewayId)) return
    this.received.push(money)
    if (this.state === 'cancelled') return this.#owe(money, 'late')
    if (this.state !== 'waiting_for_payment') return this.#owe(money, 'duplicate')
    if (money.amount !== this.deal.total) return this.#owe(money, 'wrong_amount')
    this.#paidWith = money
    this.isPaid = true
    this.method = money.method
    this.#enter('waiting_confirmation_resto', 'pay', 'system', money.at)
  }

  /** Staff refund `counts` units of each line, which come to `share`. */
  credit(
    share: Share,
    counts: number[],
    { restock, inCash }: { restock: boolean; inCash: boolean },
    now: number,
  ): void {
    for (const [bin, units] of this.#unitsIn(counts)) {
      if (this.isHolding) bin[restock ? 'release' : 'sell'](this, units)
      else if (restock) bin.restock(this, units)
    }
    for (const [index, count] of counts.entries()) this.kept[index]! -= count
    for (const name of ['amount', 'tax', 'pointsSpent', 'pointsToEarn'] as const)
      this.left[name] -= share[name]
    this.credits.push({ ...share, at: now })
    const { buyer } = this.deal
    buyer.points = Math.max(
      0,
      buyer.points + share.pointsSpent - (this.state === 'completed' ? share.pointsToEarn : 0),
    )
    if (share.amount === 0) return
    this.#owe(this.#paidWith!, 'by_staff', share.amount)
    if (inCash && this.method === 'CD')
      Object.assign(this.refunds.at(-1)!, { status: 'refunded', byHand: { at: now } })
  }

  /** The gateway takes back all of a payment that nothing was refunded from. Goods that have not left stay. */
  loseItsMoney(now: number): void {
    this.credit(
      { ...this.left },
      this.kept.map(() => 0),
      { restock: false, inCash: false },
      now,
    )
    Object.assign(this.refunds.at(-1)!, { reason: 'taken_back', status: 'refunded' })
    if (this.isHolding || this.state === 'ready_to_pickup') this.#cancel('reverse', 'system', now)
  }

  isOverdue(now: number): boolean {
    return this.state === 'waiting_for_payment' && now >= this.placedAt + 60 * MINUTE
  }

  runTimers(now: number): void {
    const waited = (now - this.#last.at) / MINUTE
    const [next] = this.forward ?? []
    if (this.isOverdue(now)) this.#cancel('expire', 'system', now)
    if (next === 'accept' && waited >= 30) this.#cancel('go_unanswered', 'system', now)
    if (next === 'complete' && waited >= 60) this.take('complete', 'system', now)
  }

  #enter(state: OrderModel['state'], what: string, who: string, at: number): void {
    const { buyer, receiving, total } = this.deal
    this.state = state
    this.#last = { what, who, at }
    this.history.push(`${what} by ${who}`)
    this.wantsDriver = what === 'accept' && receiving === 'courier'
    if (what === 'ready' || what === 'dispatch')
      for (const [bin, units] of this.#unitsIn(this.kept)) bin.sell(this, units)
    if (what === 'complete') buyer.points += this.left.pointsToEarn
    if (what !== 'hand_over' || this.isPaid) return
    this.isPaid = true
    if (total === 0) return
    this.#paidWith = { gatewayId: null, method: 'CD', amount: total, at, refundable: 'none' }
    this.received.push(this.#paidWith)
  }

  #cancel(what: string, who: string, now: number, restock = false): void {
    for (const [bin, units] of this.#unitsIn(this.kept)) {
      if (this.isHolding) bin.release(this, units)
      else if (restock) bin.restock(this, units)
    }
    this.#enter('cancelled', what, who, now)
    this.deal.buyer.points += this.left.pointsSpent
    if (this.#paidWith && this.left.amount > 0) this.#owe(this.#paidWith, 'cancelled', this.left.amount)
  }

  #unitsIn(counts: number[]): Line['parts'] {
    return this.deal.lines.flatMap(({ parts }, index) =>
      parts.map(([bin, units]): Line['parts'][number] => [bin, units * counts[index]!]),
    )
  }

  #owe(money: Money, reason: Refund['reason'], amount = money.amount): void {
    const canGo = money.refundable === 'any' || (money.refundable === 'whole' && amount === money.amount)
    const status = money.method === 'CD' ? 'due' : canGo ? 'processing' : 'needs_account'
    this.refunds.push({ money, amount, reason, status, accounts: [] })
  }
}
